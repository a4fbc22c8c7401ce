import { brighten, palette } from '../texture/color.ts';
import { clouds, fraction, hash, noise } from '../texture/noise.ts';
import type { Sheet } from '../texture/sheet.ts';
import { wood } from '../texture/wood.ts';
import type { Textures, ThemeDescription } from '../theme.ts';

export default {
  order: 1,
  name: { en: 'Kaya', ja: '本榧' },
  lines: { style: 'lacquer', color: '#24150a', width: 0.018 },
  coordinates: '#4a2c0e',
  marks: { lastMove: '#c9500f', selection: '#17548c' },
  body: { thickness: 1.5, feet: 1.15, cornerRadius: 0.06, gloss: 0.25 },
  stands: { rim: 0, engraving: '#f6dcae' },
  pieces: {
    ink: '#17100a',
    promotedInk: '#a3120e',
    edge: '#b98a45',
    stain: '#54423a',
    gloss: 0.45,
  },
  light: { color: '#fff4e0', dusk: '#2b2a1a', vignette: 0.42 },
} satisfies ThemeDescription;

/** Rushes woven over hidden warp threads, each rush its own shade. */
function tatami(sheet: Sheet) {
  const [rushes, warps] = [256, 40];
  const straw = palette('#85835f', '#a19c74', '#b9b288');
  sheet.shade((u, v) => {
    const rush = Math.floor(v * rushes);
    const stitch = fraction(u * warps + (rush % 2) * 0.12);
    const tone = 0.3 + 0.3 * hash(rush, 0) + 0.2 * noise(u, v, 4, rushes);
    const roundness = 0.8 + 0.24 * Math.sin(Math.PI * fraction(v * rushes));
    const dip = 0.72 + 0.29 * Math.sin(Math.PI * stitch) ** 0.16;
    return brighten(straw(tone + 0.12 * clouds(u, v, 3, 3, 1, 2)), roundness * dip);
  });
}

export const textures: Textures = {
  top(sheet) {
    const honey = palette('#eec984', '#dcab5f', '#b37c39');
    sheet.shade((u, v) => honey(wood(u, v, { rings: 92, figure: 0.7, pores: 0.12, seed: 3 })));
  },
  side(sheet) {
    const honey = palette('#e2b364', '#cf9848', '#a56a28');
    sheet.shade((u, v) => honey(wood(v, u, { rings: 34, figure: 2.6, pores: 0.15, seed: 8 })));
  },
  stand(sheet) {
    const mulberry = palette('#96602f', '#74441f', '#4c2a12');
    sheet.shade((u, v) => mulberry(wood(u, v, { rings: 36, figure: 2.4, pores: 0.4, seed: 5 })));
  },
  ground: tatami,
  pieces(sheet) {
    const boxwood = palette('#fdecbf', '#f6d99b', '#e6bd74');
    sheet.shadeFaces((u, v, face) => {
      const grain = wood(u, v, { rings: 9 + face, figure: 0.5, pores: 0.05, seed: face });
      const tigerStripes = noise(u, v, 2, 9, face) * 0.16 * hash(face, 1);
      return boxwood(grain + tigerStripes + 0.14 * (hash(face, 2) - 0.5));
    });
  },
};
