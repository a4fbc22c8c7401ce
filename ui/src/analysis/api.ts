import { steer, voice } from '../coach/api';
import type { CoachLine } from '../generated/CoachLine';
import type { Diagram } from '../generated/Diagram';
import type { DiagramEdit } from '../generated/DiagramEdit';
import { call } from '../shell/backend';

export const analyse = (line: CoachLine, ticket: number) =>
  steer('coach_analyse', { line, voice: voice(), ticket });
export const stopAnalysis = () => steer('coach_stop_analysis');
export const readDiagram = (sfen: string, edit: DiagramEdit | null = null) =>
  call<Diagram>('coach_diagram', { sfen, edit });
