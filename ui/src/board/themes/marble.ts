import { brighten, mix, palette, rgb } from '../texture/color.ts';
import { disc, frameCorners, frameLine } from '../texture/motifs.ts';
import { clouds, fraction, ramp } from '../texture/noise.ts';
import { MARGIN, toBorder } from '../texture/sheet.ts';
import { veins } from '../texture/stone.ts';
import type { Textures, ThemeDescription } from '../theme.ts';

export default {
  order: 3,
  name: { en: 'Renaissance marble', ja: 'ルネサンスの大理石' },
  lines: { style: 'inlay', color: '#c39a36', width: 0.03 },
  coordinates: '#f4d78a',
  marks: { lastMove: '#c4452f', selection: '#1f4f9c' },
  body: { thickness: 0.95, cornerRadius: 0.04, gloss: 1 },
  stands: { rim: 0.08, engraving: '#f4d78a' },
  pieces: {
    ink: '#141a26',
    promotedInk: '#991222',
    edge: '#8a6418',
    trim: '#d2a63c',
    stain: '#34484a',
    gloss: 1,
  },
  light: { color: '#fffaf0', dusk: '#150a0a', vignette: 0.62 },
} satisfies ThemeDescription;

const GILT = '#d9b24f';

/** A marble with pale veins through a cloudy ground. */
function coloured(dark: string, light: string, vein: string, scale: number, seed: number) {
  const [ground, veinColor] = [palette(dark, light), rgb(vein)];
  return (u: number, v: number) => {
    const body = ground(0.5 + 0.7 * clouds(u, v, 5 * scale, 5 * scale, seed, 5));
    return mix(body, veinColor, 0.62 * veins(u, v, scale, seed) ** 1.5);
  };
}

const verde = (scale: number) => coloured('#0a211d', '#1c4a3e', '#a9cdb8', scale, 7);

function rosette(context: CanvasRenderingContext2D) {
  context.fillStyle = GILT;
  for (let petal = 0; petal < 8; petal++) {
    context.rotate(Math.PI / 4);
    context.beginPath();
    context.ellipse(0, 0.62, 0.17, 0.38, 0, 0, 2 * Math.PI);
    context.fill();
  }
  context.fillStyle = '#fff0b8';
  disc(context, 0, 0, 0.19);
}

export const textures: Textures = {
  top(sheet) {
    const [white, grey, gold] = [palette('#f3f1ec', '#d3d4d6'), rgb('#5c6470'), rgb('#a98a55')];
    const border = verde(3);
    sheet.shade((u, v) => {
      if (toBorder(u, v) < MARGIN) return border(u, v);
      const ground = white(0.45 + 0.6 * clouds(u + v, v, 6, 3, 1, 5));
      return mix(mix(ground, gold, 0.4 * veins(v, u, 2, 21) ** 2), grey, 0.8 * veins(u, v, 1, 12));
    });
    sheet.draw((context) => {
      frameLine(context, 0.0065, 0.002, GILT);
      frameLine(context, MARGIN - 0.0015, 0.006, GILT);
    });
    for (const [u, v] of frameCorners(0.027)) sheet.stamp(u, v, 0.015, 0, rosette);
    for (let index = 0; index < 9; index++) {
      // Lozenges fill the two margins that carry no coordinates.
      const along = MARGIN + 0.1 * index + 0.05;
      for (const [u, v] of [
        [along, 0.973],
        [0.027, along],
      ] as const) {
        sheet.stamp(u, v, 0.0042, Math.PI / 4, (context) => {
          context.fillStyle = GILT;
          context.fillRect(-1, -1, 2, 2);
        });
      }
    }
  },
  side: (sheet) => sheet.shade(verde(2)),
  stand: (sheet) => sheet.shade(verde(1)),
  /** A palace floor of red and black, laid on the diagonal. */
  ground(sheet) {
    const red = coloured('#4a1c19', '#753229', '#d6a58e', 2, 3);
    const black = coloured('#1c1717', '#332a28', '#9c8d80', 2, 9);
    sheet.shade((u, v) => {
      const [x, y] = [3 * (u + v), 3 * (u - v + 1)];
      const toJoint = 0.5 - Math.max(Math.abs(fraction(x) - 0.5), Math.abs(fraction(y) - 0.5));
      const stone = (Math.floor(x) + Math.floor(y)) % 2 ? red(u, v) : black(v, u);
      return brighten(stone, 0.45 + 0.55 * ramp(0, 0.009, toJoint));
    });
  },
  pieces(sheet) {
    const [cream, vein] = [palette('#fff5dc', '#f3deae'), rgb('#d9b578')];
    sheet.shadeFaces((u, v, face) => {
      const ground = cream(0.5 + 0.6 * clouds(u, v, 2, 2, face));
      return mix(ground, vein, 0.55 * veins(u / 2, v / 2, 1, face));
    });
  },
};
