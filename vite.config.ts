import { fileURLToPath } from 'node:url';
import { svelte } from '@sveltejs/vite-plugin-svelte';
import { defineConfig } from 'vite';
import { brushOutlines } from './ui/build/brush.ts';
import { boardTextures } from './ui/build/textures.ts';

const path = (relative: string) => fileURLToPath(new URL(relative, import.meta.url));

const app = { root: path('ui'), base: '/', outDir: path('ui/dist') };
const invitePage = {
  root: path('ui/src/invite'),
  base: './',
  outDir: path('ui/dist-invite'),
};

export default defineConfig(({ mode }) => {
  const { root, base, outDir } = mode === 'invite' ? invitePage : app;
  return {
    root,
    base,
    plugins: [svelte({ configFile: path('svelte.config.js') }), boardTextures(), brushOutlines()],
    build: {
      outDir,
      emptyOutDir: true,
      // Data URLs would need a looser content security policy.
      assetsInlineLimit: 0,
      reportCompressedSize: false,
      // three.js is one large chunk, loaded only when 3D is first asked for.
      chunkSizeWarningLimit: 700,
    },
  };
});
