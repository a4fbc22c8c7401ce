import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { create, type Font } from 'fontkit';
import type { Plugin } from 'vite';
import { BRUSH_CHARACTERS } from '../src/board/art/kanji.ts';
import { virtualModule } from './virtual.ts';

const MODULE = 'virtual:brush';
const FONT = '@fontsource/yuji-syuku/files/yuji-syuku-japanese-400-normal.woff';

function outlines() {
  const font = create(readFileSync(createRequire(import.meta.url).resolve(FONT))) as Font;
  const entries = [...BRUSH_CHARACTERS].map((character) => {
    const glyph = font.layout(character).glyphs[0];
    if (!glyph?.id) throw new Error(`The brush font has no ${character}`);
    // A font's y axis points up, and a canvas's down.
    const path = glyph.path.scale(1, -1);
    const { minX, minY, maxX, maxY } = path.bbox;
    const box = { x: minX, y: minY, width: maxX - minX, height: maxY - minY };
    return [character, { path: path.toSVG(), box }];
  });
  return Object.fromEntries(entries);
}

/**
 * Cuts the pieces' characters out of the brush font as outlines. A canvas can draw those at once,
 * centred on their ink, with no font to wait for.
 */
export function brushOutlines(): Plugin {
  return virtualModule(MODULE, () => `export default ${JSON.stringify(outlines())};`);
}
