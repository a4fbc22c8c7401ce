import { createHash } from 'node:crypto';
import { existsSync } from 'node:fs';
import { mkdir, readdir, readFile, rename, writeFile } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build, type Plugin, type Rolldown } from 'vite';
import type { TextureName, Textures } from '../src/board/theme.ts';
import { bake, TEXTURE_SIZES } from './bake.ts';
import { virtualModule } from './virtual.ts';

const MODULE = 'virtual:textures';
const WEBP_QUALITY = 86;
const NAMES = Object.keys(TEXTURE_SIZES) as TextureName[];

const path = (relative: string) => fileURLToPath(new URL(relative, import.meta.url));
const THEMES = path('../src/board/themes');
const SHEET = path('../src/board/texture/sheet.ts');
const CACHE = path('../../node_modules/.cache/komadai-textures');

/** A theme's painters and all that they use, as one module that Node can run. */
async function bundlePainters(theme: string): Promise<string> {
  const entry = 'virtual:painters';
  const { output } = (await build({
    configFile: false,
    logLevel: 'silent',
    plugins: [virtualModule(entry, () => `export { textures } from ${JSON.stringify(theme)};`)],
    build: {
      write: false,
      rolldownOptions: { input: entry, preserveEntrySignatures: 'strict' },
    },
  })) as Rolldown.RolldownOutput;
  return output[0].code;
}

/** Returns the folder that holds a theme's pictures. They are painted only if its code changed. */
async function bakeTheme(theme: string): Promise<string> {
  const code = await bundlePainters(theme);
  const recipe = JSON.stringify([code, await readFile(SHEET, 'utf8'), TEXTURE_SIZES, WEBP_QUALITY]);
  const folder = join(CACHE, createHash('sha256').update(recipe).digest('hex').slice(0, 16));
  await mkdir(folder, { recursive: true });
  for (const name of NAMES) {
    const file = join(folder, `${name}.webp`);
    if (existsSync(file)) continue;
    const painters: { textures: Textures } = await import(
      `data:text/javascript,${encodeURIComponent(code)}`
    );
    // Renaming keeps a half-written picture away from a build that runs at the same time.
    const unfinished = `${file}.${process.pid}`;
    await writeFile(unfinished, await bake(painters.textures, name).encode('webp', WEBP_QUALITY));
    await rename(unfinished, file);
  }
  return folder;
}

/**
 * Paints every board's textures while the UI is built, so that the app only decodes pictures.
 * The module maps a board's id to its textures' addresses.
 */
export function boardTextures(): Plugin {
  return virtualModule(MODULE, async () => {
    const imports: string[] = [];
    const boards: string[] = [];
    for (const file of (await readdir(THEMES)).sort()) {
      const folder = await bakeTheme(join(THEMES, file));
      const fields = NAMES.map((name) => {
        const picture = `picture${imports.length}`;
        imports.push(`import ${picture} from ${JSON.stringify(join(folder, `${name}.webp`))};`);
        return `${name}: ${picture}`;
      });
      boards.push(`${JSON.stringify(basename(file, '.ts'))}: { ${fields.join(', ')} }`);
    }
    return `${imports.join('\n')}\nexport default { ${boards.join(', ')} };`;
  });
}
