import { brighten, palette } from '../texture/color.ts';
import { frameLine } from '../texture/motifs.ts';
import { clouds, fraction, hash, noise, ramp } from '../texture/noise.ts';
import { MARGIN, toBorder, type Sheet } from '../texture/sheet.ts';
import { wood } from '../texture/wood.ts';
import type { Textures, ThemeDescription } from '../theme.ts';

export default {
  order: 2,
  name: { en: 'Classic felt', ja: 'クラシックフェルト' },
  lines: { style: 'lacquer', color: '#c5cf9f', width: 0.018 },
  coordinates: '#f3dcaa',
  marks: { lastMove: '#f2c12e', selection: '#bfe6ff' },
  body: { thickness: 0.75, cornerRadius: 0.16, gloss: 0.12 },
  stands: { rim: 0.09, engraving: '#e4f0cf' },
  pieces: { ink: '#161412', promotedInk: '#a5131c', edge: '#b9a988', stain: '#4d4644', gloss: 0.8 },
  light: { color: '#fff6e6', dusk: '#140b06', vignette: 0.6 },
} satisfies ThemeDescription;

const FRAME = 0.044;

/** Matted wool: mottled, with loose fibres lying every way. */
function baize(sheet: Sheet, scale: number) {
  const green = palette('#17543a', '#246f49', '#3a8a5c');
  sheet.shade((u, v) => {
    const nap =
      0.2 * noise(u, v, 220 * scale, 220 * scale) + 0.1 * noise(u, v, 70 * scale, 70 * scale, 1);
    return green(0.5 + nap + 0.12 * clouds(u, v, 3 * scale, 3 * scale, 2));
  });
  const fibres = { count: 2200 * scale * scale, seed: 3 };
  sheet.scatter({ ...fibres, sizes: [0.005 / scale, 0.016 / scale] }, (context, random) => {
    context.strokeStyle = random() < 0.5 ? 'rgb(170 230 180 / 15%)' : 'rgb(0 25 12 / 18%)';
    context.lineWidth = 0.16;
    context.beginPath();
    context.moveTo(-1, 0);
    context.quadraticCurveTo(0, random(-1, 1), 1, 0);
    context.stroke();
  });
}

function mahogany(across: number, along: number) {
  return wood(across, along, { rings: 110, figure: 1.8, pores: 0.5, seed: 4 });
}

const polish = () => palette('#94492a', '#6c2d19', '#3c160d');

export const textures: Textures = {
  top(sheet) {
    baize(sheet, 2);
    const varnish = polish();
    sheet.shade((u, v, under) => {
      const inward = toBorder(u, v);
      if (inward > FRAME) {
        // The frame stands proud, and shades the cloth beside it.
        const shadow = 0.4 * ramp(0.075, FRAME, Math.min(u, v)) + 0.2 * ramp(0.06, FRAME, inward);
        return brighten(under, 1.08 - shadow - 0.45 * ((u - 0.5) ** 2 + (v - 0.45) ** 2));
      }
      const upright = Math.min(u, 1 - u) < Math.min(v, 1 - v);
      const mitre = ramp(0, 0.0016, Math.abs(Math.min(u, 1 - u) - Math.min(v, 1 - v)));
      return brighten(varnish(upright ? mahogany(u, v) : mahogany(v, u)), 0.6 + 0.4 * mitre);
    });
    sheet.emboss((u, v) => 0.008 * Math.sin(Math.PI * Math.min(1, toBorder(u, v) / FRAME)) ** 0.6);
    sheet.draw((context) => {
      frameLine(context, FRAME, 0.003, '#caa14e');
      frameLine(context, MARGIN, 0.0022, '#c5cf9f');
    });
  },
  side(sheet) {
    const varnish = polish();
    sheet.shade((u, v) => varnish(wood(v, u, { rings: 50, figure: 2, pores: 0.5, seed: 4 })));
  },
  stand: (sheet) => baize(sheet, 1),
  /** Walnut parquet, laid as a basket weave. */
  ground(sheet) {
    const [blocks, strips] = [4, 4];
    const walnut = palette('#82603f', '#5b3f28', '#33221a');
    sheet.shade((u, v) => {
      const [column, row] = [Math.floor(u * blocks), Math.floor(v * blocks)];
      const [across, along] = (column + row) % 2 ? [u, v] : [v, u];
      const strip = Math.floor(across * blocks * strips);
      const seed = strip + 20 * column + 100 * row;
      const grain = wood(across, along, { rings: 120, figure: 4, pores: 0.4, seed });
      const toJoint = Math.min(
        (0.5 - Math.abs(fraction(across * blocks * strips) - 0.5)) / strips,
        0.5 - Math.abs(fraction(along * blocks) - 0.5),
      );
      return brighten(
        walnut(grain + 0.3 * (hash(seed, 0) - 0.4)),
        0.5 + 0.5 * ramp(0, 0.007, toJoint),
      );
    });
  },
  pieces(sheet) {
    const ivory = palette('#fffcf0', '#f7efd9', '#e8dab8');
    sheet.shadeFaces((u, v, face) => {
      const arcs = Math.sin(70 * Math.hypot(u - hash(face, 1), 0.35 * (v - 2)));
      return ivory(0.3 + 0.25 * v + 0.07 * arcs + 0.14 * clouds(u, v, 3, 2, face, 2));
    });
  },
};
