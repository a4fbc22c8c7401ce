import type { Feature } from '../shell/feature';

export default {
  screens: { '/review/:id': () => import('./ReviewScreen.svelte') },
} satisfies Feature;
