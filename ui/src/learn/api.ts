import type { Curriculum } from '../generated/Curriculum';
import type { LessonView } from '../generated/LessonView';
import { language } from '../i18n';
import { call } from '../shell/backend';

export const loadCurriculum = () => call<Curriculum>('coach_curriculum', { language: language() });
export const loadLesson = (id: string) =>
  call<LessonView>('coach_lesson', { id, language: language() });
export const tryStep = (id: string, step: number, usi: string) =>
  call<string[] | null>('coach_try_step', { id, step, usi });
export const finishLesson = (id: string) => call<null>('coach_finish_lesson', { id });
