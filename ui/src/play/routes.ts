import Grid from '@lucide/svelte/icons/grid-3x3';
import type { Feature } from '../shell/feature';
import { words } from './words';

export default {
  nav: { path: '/play', order: 10, icon: Grid, label: () => words.play },
  screens: {
    '/play': () => import('./PlayScreen.svelte'),
    '/play/new': () => import('./Entrance.svelte'),
    '/play/game/:id': () => import('./Entrance.svelte'),
  },
} satisfies Feature;
