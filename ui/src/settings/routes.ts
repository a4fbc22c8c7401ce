import SettingsIcon from '@lucide/svelte/icons/settings';
import type { Feature } from '../shell/feature';
import { words } from './words';

export default {
  nav: { path: '/settings', order: 90, icon: SettingsIcon, label: () => words.title },
  screens: { '/settings': () => import('./Settings.svelte') },
} satisfies Feature;
