import { brighten, mix, palette, rgb } from '../texture/color.ts';
import { frameCorners, frameLine, lump } from '../texture/motifs.ts';
import { cells, clouds, fraction, hash, noise, ramp } from '../texture/noise.ts';
import { toBorder, type Sheet } from '../texture/sheet.ts';
import { weathered } from '../texture/stone.ts';
import { wood } from '../texture/wood.ts';
import type { Textures, ThemeDescription } from '../theme.ts';

export default {
  order: 8,
  name: { en: 'Medieval chamber', ja: '中世の広間' },
  lines: { style: 'inlay', color: '#a39a88', width: 0.024 },
  coordinates: '#f0d9a8',
  marks: { lastMove: '#ffa928', selection: '#a8dcff' },
  body: { thickness: 1.2, cornerRadius: 0.06, chipping: 0.014, gloss: 0.3 },
  stands: { rim: 0.1, engraving: '#f0d9a8' },
  pieces: {
    ink: '#1c1108',
    promotedInk: '#8f0e0e',
    edge: '#3a3028',
    trim: '#7d7468',
    stain: '#4f4b4e',
    gloss: 0.25,
  },
  light: { color: '#ffdfae', dusk: '#070403', vignette: 0.74 },
  scenery: { kind: 'candles', color: '#ffd9a8' },
} satisfies ThemeDescription;

const STRAP = 0.044;

/** Old oak in planks that run down the sheet. */
function oak(sheet: Sheet, planks: number, rings: number) {
  const tones = palette('#7d5430', '#52331b', '#24140a');
  sheet.shade((u, v) => {
    const plank = Math.floor(u * planks);
    const grain = wood(u, v, { rings, figure: 6.5, pores: 0.7, seed: 7 * plank + 2 });
    const wear = 0.1 * clouds(u, v, 4, 4, 3, 3);
    return tones(grain + wear + 0.14 * (hash(plank, 0) - 0.5));
  });
  sheet.emboss((u, v) => 0.0003 * noise(u, v, 4 * rings, 8, 5));
}

/** The colour of forged iron, with a little rust. */
function iron(scale: number) {
  const [metal, rust] = [palette('#26252a', '#47464b'), rgb('#5e341c')];
  return (u: number, v: number) => {
    const body = metal(0.5 + 0.5 * clouds(u, v, 12 * scale, 12 * scale, 1, 3));
    return mix(body, rust, 0.6 * ramp(0.15, 0.6, clouds(u, v, 7 * scale, 7 * scale, 2)));
  };
}

const hammered = (u: number, v: number, count: number) =>
  (0.16 / count) * cells(u, v, count, 3).toCentre ** 2;

function rivet(context: CanvasRenderingContext2D) {
  lump(context, () => context.arc(0, 0, 1, 0, 2 * Math.PI), ['#cdbb9c', '#5d5852', '#1c1a1a']);
}

export const textures: Textures = {
  top(sheet) {
    oak(sheet, 3, 64);
    const strap = iron(2);
    sheet.shade((u, v, under) => (toBorder(u, v) < STRAP ? strap(u, v) : under));
    sheet.emboss((u, v) => (toBorder(u, v) < STRAP ? 0.002 + hammered(u, v, 60) : 0));
    sheet.draw((context) => frameLine(context, STRAP + 0.0015, 0.003, '#0009'));
    for (const [u, v] of frameCorners(0.023)) sheet.stamp(u, v, 0.012, 0, rivet);
    for (let along = 0.15; along < 0.9; along += 0.1) {
      for (const across of [0.023, 0.977]) {
        sheet.stamp(along, across, 0.0058, 0, rivet);
        sheet.stamp(across, along, 0.0058, 0, rivet);
      }
    }
    // The candles stand at two corners.
    sheet.shade((u, v, [red, green, blue]) => {
      const warmth =
        ramp(0.85, 0, Math.hypot(u - 1.1, v - 0.08)) +
        0.7 * ramp(0.7, 0, Math.hypot(u + 0.1, v - 0.9));
      return [
        red * (0.92 + 0.85 * warmth),
        green * (0.9 + 0.6 * warmth),
        blue * (0.9 + 0.2 * warmth),
      ];
    });
  },
  side(sheet) {
    const [tones, strap] = [palette('#7d5430', '#52331b', '#24140a'), iron(1)];
    const isIron = (u: number, v: number) => v < 0.07 || Math.abs(fraction(2 * u) - 0.5) < 0.09;
    sheet.shade((u, v) =>
      isIron(u, v) ? strap(u, v) : tones(wood(v, u, { rings: 36, figure: 3, pores: 0.7, seed: 1 })),
    );
    sheet.emboss((u, v) => (isIron(u, v) ? 0.004 + hammered(u, v, 30) : 0));
    for (const u of [0.25, 0.75]) sheet.stamp(u, 0.16, 0.018, 0, rivet);
  },
  stand: (sheet) => oak(sheet, 1, 32),
  /** Flagstones in courses, worn round at the edges. */
  ground(sheet) {
    const [courses, perCourse] = [5, 3];
    const [stone, mortar] = [palette('#3a3632', '#57514a', '#756c60'), rgb('#17130f')];
    const flagAt = (u: number, v: number) => {
      const y = courses * (v + 0.004 * clouds(u, v, 14, 14, 1, 3));
      const course = (Math.floor(y) + courses) % courses;
      const x =
        perCourse * (u + 0.004 * clouds(u, v, 14, 14, 2, 3)) +
        0.43 * course +
        0.2 * hash(course, 1);
      const across = (0.5 - Math.abs(fraction(x) - 0.5)) / perCourse;
      const down = (0.5 - Math.abs(fraction(y) - 0.5)) / courses;
      const toJoint = 0.02 - Math.hypot(Math.max(0, 0.02 - across), Math.max(0, 0.02 - down));
      return { toJoint, shade: hash((Math.floor(x) + perCourse) % perCourse, course) };
    };
    sheet.shade((u, v) => {
      const { toJoint, shade } = flagAt(u, v);
      const face = stone(0.25 + 0.45 * shade + 0.35 * clouds(u, v, 9, 9, 4, 5));
      return mix(mortar, brighten(face, 0.8 + 10 * toJoint), ramp(0.001, 0.005, toJoint));
    });
    sheet.emboss(
      (u, v) => 0.006 * ramp(0, 0.014, flagAt(u, v).toJoint) + 1.3 * weathered(u, v, 7, 6),
    );
  },
  pieces(sheet) {
    const bone = palette('#f8e6bd', '#edd3a0', '#dcb87e');
    sheet.shadeFaces((u, v, face) => {
      const handled = ramp(0.25, 0.62, Math.hypot(u - 0.5, v - 0.5));
      return bone(
        0.22 + 0.45 * handled + 0.2 * noise(u, v, 34, 3, face) + 0.2 * clouds(u, v, 3, 3, face),
      );
    });
  },
};
