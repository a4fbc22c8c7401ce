import { palette } from '../texture/color.ts';
import { bubble, disc, frond } from '../texture/motifs.ts';
import { clouds, noise, ramp } from '../texture/noise.ts';
import { toBorder, type Sheet } from '../texture/sheet.ts';
import { weathered } from '../texture/stone.ts';
import type { Textures, ThemeDescription } from '../theme.ts';

export default {
  order: 6,
  name: { en: 'Jurassic amber', ja: 'ジュラ紀の琥珀' },
  lines: { style: 'carved', color: '#571f03', width: 0.022 },
  coordinates: '#ffedbd',
  marks: { lastMove: '#fffbe0', selection: '#0b4f4a' },
  body: { thickness: 1.15, cornerRadius: 0.42, gloss: 1, glow: 0.7 },
  stands: { rim: 0, engraving: '#ffe0a0' },
  pieces: { ink: '#2a1002', promotedInk: '#9a0c0c', edge: '#d98a1c', stain: '#5e3320', gloss: 1 },
  light: { color: '#fff2d6', dusk: '#040a05', vignette: 0.6 },
} satisfies ThemeDescription;

const glow = () => palette('#4a1402', '#9c3a04', '#dc770c', '#f6a821', '#ffd75e');

/** How resin folded over itself as it ran, from about -1 to 1. */
function flow(u: number, v: number, seed: number): number {
  const x = u + 0.16 * noise(u, v, 2, 2, seed);
  const y = v + 0.16 * noise(u, v, 3, 2, seed + 1);
  return 0.7 * clouds(x, y, 2, 3, seed + 2, 3) + 0.3 * clouds(x, y, 2, 22, seed + 3, 2);
}

function inclusions(sheet: Sheet, scale: number) {
  sheet.scatter(
    { count: 120 * scale, sizes: [0.0008 / scale, 0.004 / scale], seed: 3 },
    (context) => {
      context.fillStyle = 'rgb(70 22 0 / 35%)';
      disc(context, 0, 0, 1);
    },
  );
  sheet.scatter(
    { count: 26 * scale * scale, sizes: [0.005 / scale, 0.036 / scale], seed: 8 },
    (context) => bubble(context, '#6b2300', '#fff3c0'),
  );
}

function resin(sheet: Sheet, brightness: number) {
  const tones = glow();
  sheet.shade((u, v) => tones(brightness + 0.24 * flow(u, v, 9)));
  inclusions(sheet, 1);
}

// Where each frond starts, how long it is, which way it points and how it curls.
// prettier-ignore
const FERNS = [
  [0.01, 0.44, 0.5, 1.3, 1.1], [0.99, 0.6, 0.44, -1.6, 1.2],
  [0.76, 1, 0.28, -0.1, -0.9], [0.2, 0, 0.26, 3.1, -0.9],
] as const;

export const textures: Textures = {
  top(sheet) {
    const tones = glow();
    sheet.shade((u, v) => {
      const heart = ramp(0.78, 0, Math.hypot(u - 0.47, v - 0.48));
      const rind = ramp(0.075, 0, toBorder(u, v));
      return tones(0.37 + 0.47 * heart - 0.2 * rind + 0.26 * flow(u, v, 2));
    });
    for (const [u, v, length, angle, curl] of FERNS) {
      // Each frond lies deep in the resin, above its own blurred shadow.
      sheet.stamp(u, v, length, angle, (context) => {
        context.shadowColor = 'rgb(90 28 0 / 90%)';
        context.shadowBlur = 12;
        context.shadowOffsetX = context.shadowOffsetY = 7;
        frond(context, 'rgb(96 38 2 / 34%)', curl);
      });
    }
    inclusions(sheet, 2);
    // The light of the sky, lying along the polished rim.
    sheet.emboss((u, v) => 0.012 * Math.sqrt(ramp(-0.02, 0.035, toBorder(u, v))));
  },
  side: (sheet) => resin(sheet, 0.5),
  stand: (sheet) => resin(sheet, 0.24),
  /** The floor of a forest of ferns. */
  ground(sheet) {
    const loam = palette('#0b0f08', '#1a2010', '#2a2a14');
    sheet.shade((u, v) => loam(0.5 + 0.6 * clouds(u, v, 8, 8, 1, 5)));
    sheet.emboss((u, v) => 2 * weathered(u, v, 8, 2));
    ['#16290f', '#1f3d17', '#2f5622'].forEach((green, layer) => {
      sheet.scatter(
        { count: 20 - 4 * layer, sizes: [0.24, 0.42], seed: 11 + layer },
        (context, random) => {
          context.shadowColor = '#000c';
          context.shadowBlur = 8;
          context.shadowOffsetY = 4;
          frond(context, green, random(-0.9, 0.9));
        },
      );
    });
  },
  pieces(sheet) {
    const copal = palette('#fff2bd', '#ffe08a', '#f9c252');
    sheet.shadeFaces((u, v, face) => {
      const rim = ramp(0.15, 0.6, Math.hypot(u - 0.46, v - 0.48));
      return copal(0.18 + 0.6 * rim + 0.25 * flow(u / 2, v / 2, face));
    });
  },
};
