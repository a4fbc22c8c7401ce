import type { Feature } from '../shell/feature';

export default {
  screens: { '/analysis': () => import('./AnalysisScreen.svelte') },
} satisfies Feature;
