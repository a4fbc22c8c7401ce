import { brighten, mix, palette, rgb } from '../texture/color.ts';
import { disc, lump, pebble } from '../texture/motifs.ts';
import { cells, clouds, noise, ramp } from '../texture/noise.ts';
import { toBorder, type Sheet } from '../texture/sheet.ts';
import { weathered } from '../texture/stone.ts';
import type { Textures, ThemeDescription } from '../theme.ts';

export default {
  order: 7,
  name: { en: 'Crustacean tide pool', ja: 'カニの潮だまり' },
  lines: { style: 'carved', color: '#1d5c5e', width: 0.024, wobble: 0.008 },
  coordinates: '#33301c',
  marks: { lastMove: '#f2603a', selection: '#0d3470' },
  body: { thickness: 0.8, cornerRadius: 0.4, chipping: 0.05, gloss: 0.8 },
  stands: { rim: 0, engraving: '#e9fbf4' },
  pieces: { ink: '#0f2236', promotedInk: '#9e1020', edge: '#c98f86', stain: '#383f63', gloss: 0.9 },
  light: { color: '#fffdf2', dusk: '#04303f', vignette: 0.55 },
  scenery: { kind: 'boulders', color: '#ffffff' },
} satisfies ThemeDescription;

type Context = CanvasRenderingContext2D;

/** Sand that the tide has left in ripples. */
function sand(sheet: Sheet) {
  const grains = palette('#d6bf8e', '#ead9ac', '#f7ecc9');
  sheet.shade((u, v) => grains(0.5 + 0.3 * noise(u, v, 420, 420) + 0.2 * clouds(u, v, 6, 6, 1, 3)));
  sheet.emboss((u, v) => {
    const crest = 24 * v + 6 * u + 1.1 * noise(u, v, 4, 4, 2) + 0.25 * noise(u, v, 11, 11, 3);
    return 0.00085 * Math.sin(2 * Math.PI * crest) * (0.8 + 0.5 * noise(u, v, 5, 5, 4));
  });
}

/** Floods a sheet. Water tints what it covers, and its waves gather the sun into a bright net. */
function flood(sheet: Sheet, tint: string, depthAt: (u: number, v: number) => number) {
  const [water, sun] = [rgb(tint), rgb('#f4fff0')];
  sheet.shade((u, v, under) => {
    const depth = depthAt(u, v);
    const x = u + 0.024 * noise(u, v, 9, 9, 5) + 0.005 * noise(u, v, 28, 28, 7);
    const y = v + 0.024 * noise(u, v, 9, 9, 6) + 0.005 * noise(u, v, 28, 28, 8);
    const { toEdge, toCentre } = cells(x, y, 11, 1);
    const net = Math.exp(-16 * toEdge) * (0.25 + 1.2 * toCentre ** 2) + 0.12 * toCentre ** 2;
    const seen = [0, 1, 2].map((index) => ((under[index] ?? 0) * (water[index] ?? 0)) / 235);
    const [red = 0, green = 0, blue = 0] = seen;
    const lit = 0.62 * net * ramp(0, 0.4, depth) * (water[1] / 255) ** 1.5;
    return mix(mix(under, [red, green, blue + 22], depth), sun, lit);
  });
}

function starfish(context: Context) {
  const trace = () => {
    for (let angle = 0; angle < 2 * Math.PI; angle += 0.02) {
      const radius = 0.28 + 0.72 * (1 - Math.abs(Math.sin(2.5 * angle)) ** 1.15) ** 1.7;
      context.lineTo(
        radius * Math.cos(angle + 0.12 * radius),
        radius * Math.sin(angle + 0.12 * radius),
      );
    }
  };
  lump(context, trace, ['#ffb27a', '#f07440', '#c8482a']);
  context.fillStyle = '#ffe6c8';
  for (let arm = 0; arm < 5; arm++) {
    for (let out = 0.14; out < 0.9; out += 0.13) {
      const angle = 0.4 * Math.PI * arm + 0.12 * out;
      disc(context, out * Math.cos(angle), out * Math.sin(angle), 0.036 - 0.02 * out);
    }
  }
}

function crab(context: Context) {
  const shell = ['#ff9d6e', '#e0512c', '#96260f'];
  for (const side of [-1, 1]) {
    context.save();
    context.scale(side, 1);
    context.strokeStyle = '#c5421f';
    context.lineJoin = 'round';
    context.lineWidth = 0.085;
    context.beginPath();
    for (let leg = 0; leg < 4; leg++) {
      context.moveTo(0.35, 0.09 * leg);
      context.lineTo(0.82 - 0.08 * leg, 0.19 * leg - 0.1);
      context.lineTo(1.04 - 0.14 * leg, 0.2 * leg + 0.18);
    }
    context.moveTo(0.35, -0.1);
    context.lineTo(0.7, -0.34);
    context.lineTo(0.6, -0.58);
    context.stroke();
    // A claw is a rounded hand with a wedge left open.
    const claw = () => {
      context.moveTo(0.5, -0.66);
      context.ellipse(0.46, -0.7, 0.28, 0.17, 0.75, 3.45, 2.85 + 2 * Math.PI);
    };
    lump(context, claw, shell);
    context.fillStyle = '#1a0e0a';
    disc(context, 0.14, -0.36, 0.055);
    context.restore();
  }
  lump(context, () => context.ellipse(0, 0.05, 0.55, 0.4, 0, 0, 2 * Math.PI), shell);
}

/** Wet rock, crusted with barnacles. */
function reef(sheet: Sheet, barnacles: number) {
  const rock = palette('#25383c', '#3f5654', '#66786a');
  sheet.shade((u, v) => rock(0.5 + 0.7 * clouds(u, v, 4, 4, 3, 6)));
  sheet.emboss((u, v) => 2 * weathered(u, v, 3, 5));
  sheet.scatter({ count: barnacles, sizes: [0.005, 0.018], seed: 4 }, (context) => {
    lump(context, () => context.arc(0, 0, 1, 0, 2 * Math.PI), ['#cfcdb8', '#97998a', '#56625a']);
    context.fillStyle = '#2a3332';
    disc(context, 0, 0, 0.33);
  });
}

export const textures: Textures = {
  top(sheet) {
    sand(sheet);
    sheet.scatter({ count: 60, sizes: [0.0012, 0.004], seed: 2 }, (context, random) =>
      pebble(context, random, ['#fff', '#e2cfb4', '#a08b70']),
    );
    const fromShore = (u: number, v: number) => toBorder(u, v) + 0.008 * clouds(u, v, 9, 9, 8, 3);
    flood(
      sheet,
      '#52c0d2',
      (u, v) => 0.55 * ramp(0.034, 0.05, fromShore(u, v)) + 0.45 * ramp(0.04, 0.3, fromShore(u, v)),
    );
    const foam = rgb('#ffffff');
    sheet.shade((u, v, under) => {
      const edge = ramp(0.005, 0, Math.abs(fromShore(u, v) - 0.039));
      return mix(under, foam, edge * (0.55 + 0.5 * noise(u, v, 200, 200, 9)));
    });
    sheet.stamp(0.03, 0.968, 0.024, 0.3, starfish);
    sheet.stamp(0.968, 0.97, 0.022, -0.7, crab);
  },
  side: (sheet) => reef(sheet, 150),
  stand: (sheet) => reef(sheet, 14),
  ground(sheet) {
    sand(sheet);
    const stones = [
      ['#e8e4d8', '#a8a89c', '#5c645e'],
      ['#c9b8a0', '#87786a', '#453f3a'],
    ];
    stones.forEach((colors, seed) =>
      sheet.scatter({ count: 45, sizes: [0.004, 0.028], seed }, (context, random) =>
        pebble(context, random, colors),
      ),
    );
    flood(sheet, '#2b96b0', (u, v) => 0.96 + 0.1 * noise(u, v, 3, 3, 2));
    sheet.stamp(0.1, 0.82, 0.07, 0.5, crab);
    sheet.stamp(0.19, 0.2, 0.055, 1, starfish);
    sheet.stamp(0.62, 0.5, 0.045, 2.6, crab);
  },
  /** Scallops: ribs fan out from the hinge, across bands of growth. */
  pieces(sheet) {
    const [nacre, blush] = [palette('#fffaf2', '#fbeee6', '#eef0fb'), rgb('#f9cdb9')];
    sheet.shadeFaces((u, v, face) => {
      const [angle, reach] = [Math.atan2(u - 0.5, v + 0.22), Math.hypot(u - 0.5, v + 0.22)];
      const growth = 0.5 + 0.7 * noise(reach, 0.5, 7, 1, face);
      const body = mix(
        nacre(0.5 + 0.7 * noise(u, v, 2, 2, face)),
        blush,
        growth * ramp(0.2, 1.2, reach),
      );
      return brighten(body, 0.975 + 0.045 * Math.sin(46 * angle));
    });
  },
};
