import GraduationCap from '@lucide/svelte/icons/graduation-cap';
import type { Feature } from '../shell/feature';
import { words } from './words';

export default {
  nav: { path: '/learn', order: 40, icon: GraduationCap, label: () => words.learn },
  screens: {
    '/learn': () => import('./LearnScreen.svelte'),
    '/learn/rules': () => import('./RulesScreen.svelte'),
    '/learn/lesson/:id': () => import('./LessonScreen.svelte'),
    '/learn/sample/:number': () => import('./SampleScreen.svelte'),
  },
} satisfies Feature;
