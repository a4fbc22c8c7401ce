import { svelte } from '@sveltejs/vite-plugin-svelte';
import { defineConfig } from 'vitest/config';
import { brushOutlines } from './ui/build/brush.ts';

/** Files that open real windows, which draw in software on a build machine. */
const inRealWindows = (name: string, include: string, testTimeout: number) => ({
  test: {
    name,
    include: [include],
    fileParallelism: false,
    testTimeout,
    hookTimeout: 240_000,
    expect: { poll: { timeout: 60_000 } },
  },
});

export default defineConfig({
  test: {
    projects: [
      {
        plugins: [svelte(), brushOutlines()],
        test: { name: 'unit', include: ['ui/**/*.test.ts'], testTimeout: 60_000 },
      },
      inRealWindows('e2e', 'tests/e2e/**/*.test.ts', 240_000),
      inRealWindows('screens', 'tests/screens/*.ts', 600_000),
      inRealWindows('bench', 'tests/bench/*.ts', 1_800_000),
    ],
  },
});
