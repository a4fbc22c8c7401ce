import { mix, palette, rgb } from '../texture/color.ts';
import { bubble, disc, frameCorners, frond } from '../texture/motifs.ts';
import { cells, clouds, noise, ramp, randomStream } from '../texture/noise.ts';
import { toBorder, type Sheet } from '../texture/sheet.ts';
import type { Textures, ThemeDescription } from '../theme.ts';

export default {
  order: 5,
  name: { en: 'Ice Age glacier', ja: '氷河期の氷' },
  lines: { style: 'carved', color: '#0c3d66', width: 0.024 },
  coordinates: '#06294a',
  marks: { lastMove: '#ffc93c', selection: '#0a1f5c' },
  body: { thickness: 1.5, cornerRadius: 0.14, chipping: 0.07, gloss: 1, glow: 0.3 },
  stands: { rim: 0, engraving: '#eaf8ff' },
  pieces: { ink: '#0a2140', promotedInk: '#a30f32', edge: '#6fa6cc', stain: '#2b4266', gloss: 0.7 },
  light: { color: '#f4faff', dusk: '#4a6c98', vignette: 0.5 },
  scenery: { kind: 'crystals', color: '#e2f4ff' },
} satisfies ThemeDescription;

/** Clear ice, with cracks that show as a bright line and a pale sheet slanting down from it. */
function ice(sheet: Sheet, tones: ReturnType<typeof palette>, scale: number) {
  const white = rgb('#f0fbff');
  sheet.shade((u, v) => {
    const x = u + (0.012 * clouds(u, v, 8 * scale, 8 * scale, 1, 3)) / scale;
    const y = v + (0.03 * noise(u, v, 3 * scale, 3 * scale, 2)) / scale;
    const [large, small] = [cells(x, y, 2 * scale, 3), cells(y, x, 5 * scale, 8)];
    const depth = clouds(u + v, v, 2 * scale, 2 * scale, 4, 5);
    const body = tones(0.5 + 0.42 * depth + 0.2 * (large.shade - 0.5));
    const streaks = 0.65 + 0.35 * noise(u + v, v, 70 * scale, 6 * scale, 6);
    const sheetOfCrack = 0.42 * large.shade * streaks * ramp(0.2, 0, large.toEdge);
    const hairlines = ramp(0.016, 0, small.toEdge) * ramp(-0.1, 0.5, noise(u, v, 3, 3, 5));
    return mix(body, white, sheetOfCrack + 0.6 * ramp(0.009, 0, large.toEdge) + 0.42 * hairlines);
  });
  const bubbles = { count: 70 * scale * scale, seed: 2 };
  sheet.scatter({ ...bubbles, sizes: [0.002 / scale, 0.009 / scale] }, (context) =>
    bubble(context, '#d8f3ff', '#ffffff'),
  );
}

export const textures: Textures = {
  top(sheet) {
    ice(sheet, palette('#2170ad', '#3f9bcf', '#86d0ea'), 2);
    const frost = rgb('#eef9ff');
    sheet.shade((u, v, under) => {
      const creep = toBorder(u, v) + 0.03 * clouds(u, v, 12, 12, 7);
      const crystals = 0.85 + 0.22 * noise(u, v, 380, 380, 9);
      return mix(under, frost, 0.85 * crystals * ramp(0.105, 0.012, creep));
    });
    const random = randomStream(4);
    frameCorners(0.02).forEach(([u, v], corner) => {
      for (const spread of [-0.62, -0.2, 0.25, 0.6]) {
        const angle = (Math.PI / 2) * (corner + 1.5) + spread;
        sheet.stamp(u, v, random(0.14, 0.26), angle, (context) =>
          frond(context, 'rgb(255 255 255 / 30%)', random(-0.7, 0.7)),
        );
      }
    });
  },
  side: (sheet) => ice(sheet, palette('#1d6fb0', '#3fa5d8', '#9fe2f4'), 1),
  stand: (sheet) => ice(sheet, palette('#123f73', '#1d6099', '#3585b8'), 1),
  /** Snow, combed into drifts by the wind. */
  ground(sheet) {
    const snow = palette('#c4d6ea', '#e3edf7');
    const drifts = (u: number, v: number) => {
      const bent = v + u + 0.07 * clouds(u, v, 3, 3, 1, 3);
      return 1 - Math.hypot(0.12, noise(u, bent, 3, 8, 2));
    };
    sheet.shade((u, v) => snow(0.15 + 0.7 * drifts(u, v) + 0.2 * clouds(u, v, 3, 3, 3, 2)));
    sheet.emboss((u, v) => 0.009 * drifts(u, v) + 0.00011 * noise(u, v, 400, 400, 4));
    sheet.shade((_u, _v, [red, green, blue]) => [
      red,
      green + 0.15 * (255 - green),
      blue + 0.45 * (255 - blue),
    ]);
    sheet.scatter({ count: 700, sizes: [0.0005, 0.0014], seed: 5 }, (context) => {
      context.fillStyle = '#fff';
      disc(context, 0, 0, 1);
    });
  },
  pieces(sheet) {
    const frosted = palette('#ffffff', '#e9f6fd', '#c6e4f5');
    sheet.shadeFaces((u, v, face) => {
      const rime = 0.22 * noise(u, v, 60, 60, face) + 0.3 * clouds(u, v, 4, 4, face);
      const clearHeart = ramp(0.55, 0.1, Math.hypot(u - 0.5, v - 0.62));
      return frosted(0.3 + 0.4 * clearHeart + rime);
    });
  },
};
