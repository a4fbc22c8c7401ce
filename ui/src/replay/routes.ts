import type { Feature } from '../shell/feature';

export default {
  screens: { '/replay/:id': () => import('./ReplayScreen.svelte') },
} satisfies Feature;
