import { brighten, mix, palette, rgb } from '../texture/color.ts';
import { pebble } from '../texture/motifs.ts';
import { cells, clouds, fraction, hash, noise, ramp } from '../texture/noise.ts';
import type { Sheet } from '../texture/sheet.ts';
import { weathered } from '../texture/stone.ts';
import type { Textures, ThemeDescription } from '../theme.ts';

export default {
  order: 4,
  name: { en: 'Stone Age sandstone', ja: '石器時代の砂岩' },
  lines: { style: 'carved', color: '#5e3318', width: 0.036, wobble: 0.022 },
  coordinates: '#3d1c08',
  marks: { lastMove: '#9c2a0c', selection: '#124e6b' },
  body: { thickness: 1.4, cornerRadius: 0.3, chipping: 0.11, gloss: 0 },
  stands: { rim: 0, engraving: '#ffe6c0' },
  pieces: {
    ink: '#553306',
    promotedInk: '#951b06',
    edge: '#93805f',
    stain: '#48413f',
    gloss: 0,
    chipping: 0.035,
  },
  light: { color: '#ffedd2', dusk: '#1a0f08', vignette: 0.62 },
  scenery: { kind: 'boulders', color: '#d8d4d0' },
} satisfies ThemeDescription;

/** Beds of sand laid down one on another, each worn back to a ledge. */
function strata(sheet: Sheet, tones: ReturnType<typeof palette>, beds: number, ledge: number) {
  const depthAt = (u: number, v: number) =>
    v + 0.07 * noise(u, v, 2, 2, 5) + 0.012 * clouds(u, v, 8, 5, 6);
  sheet.shade((u, v) => {
    const depth = depthAt(u, v);
    const bed = hash(((Math.floor(depth * beds) % beds) + beds) % beds, 0, 2) - 0.5;
    const laminae = clouds(u, depth, 1, 3 * beds, 7, 3);
    const grains = noise(u, v, 30 * beds, 30 * beds, 8);
    return tones(0.5 + 0.5 * bed + 0.16 * laminae + 0.2 * grains + 0.16 * clouds(u, v, 9, 9, 3));
  });
  sheet.emboss((u, v) => {
    const within = fraction(depthAt(u, v) * beds);
    const worn = ramp(-0.3, 0.5, noise(u, v, 5, 7, 9));
    return (
      1.15 * weathered(u, v, Math.ceil(beds / 2), 1) + ledge * worn * within * ramp(1, 0.92, within)
    );
  });
}

/** A hand stencilled by blowing ochre over it. */
function handprint(context: CanvasRenderingContext2D) {
  context.strokeStyle = context.fillStyle = 'rgb(214 128 62 / 50%)';
  context.lineWidth = 0.19;
  context.beginPath();
  // prettier-ignore
  for (const [x, y, tipX, tipY] of [
    [-0.25, 0.45, -0.78, 0.02], [-0.22, 0, -0.42, -0.72], [-0.02, 0, -0.06, -0.88],
    [0.16, 0, 0.28, -0.78], [0.28, 0.12, 0.6, -0.46], [-0.1, 0.6, 0.14, 0.6],
  ] as const) {
    context.moveTo(x, y);
    context.lineTo(tipX, tipY);
  }
  for (const radius of [0.07, 0.18, 0.3]) {
    context.moveTo(0.02 + radius, 0.26);
    context.arc(0.02, 0.26, radius, 0, 2 * Math.PI);
  }
  context.stroke();
}

export const textures: Textures = {
  top: (sheet) => strata(sheet, palette('#e8c99c', '#d3a26c', '#b17448'), 15, 0.003),
  side: (sheet) => strata(sheet, palette('#dfb27c', '#c2844c', '#94502a'), 16, 0.008),
  stand: (sheet) => strata(sheet, palette('#a2603a', '#88492a', '#66331d'), 8, 0.004),
  /** The cracked floor of a cave. */
  ground(sheet) {
    const [earth, crack] = [palette('#3f2d21', '#5d4330', '#7a5b41'), rgb('#20140d')];
    const toCrack = (u: number, v: number) =>
      cells(u + 0.02 * clouds(u, v, 9, 9, 2, 3), v + 0.02 * noise(u, v, 14, 14, 3), 5, 4).toEdge;
    sheet.shade((u, v) => earth(0.5 + 0.5 * clouds(u, v, 5, 5, 1, 6)));
    sheet.stamp(0.1, 0.7, 0.075, -0.35, handprint);
    sheet.stamp(0.16, 0.85, 0.06, 0.3, handprint);
    sheet.stamp(0.17, 0.17, 0.07, 0.25, handprint);
    sheet.shade((u, v, under) => {
      const open = ramp(-0.3, 0.3, noise(u, v, 4, 4, 11));
      return mix(under, crack, 0.8 * open * ramp(0.022, 0, toCrack(u, v)));
    });
    sheet.emboss((u, v) => 1.5 * weathered(u, v, 6, 4));
    sheet.scatter({ count: 150, sizes: [0.002, 0.013], seed: 6 }, (context, random) =>
      pebble(context, random, ['#a48a6e', '#6e5742', '#3a2b1f']),
    );
  },
  pieces(sheet) {
    const limestone = palette('#f8efdc', '#eddfc3', '#dfcca9');
    sheet.shadeFaces((u, v, face) => {
      const specks = 1 - 0.07 * ramp(0.6, 0.9, noise(u, v, 36, 36, face));
      return brighten(limestone(0.42 + 0.5 * clouds(u, v, 3, 5, face)), specks);
    });
    sheet.emboss((u, v) => 0.35 * weathered(u, v, 4, 2));
  },
};
