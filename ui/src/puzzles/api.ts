import { voice } from '../coach/api';
import type { CoachLine } from '../generated/CoachLine';
import type { Color } from '../generated/Color';
import type { Drill } from '../generated/Drill';
import type { DrillResult } from '../generated/DrillResult';
import type { PuzzleStep } from '../generated/PuzzleStep';
import type { PuzzleView } from '../generated/PuzzleView';
import type { Training } from '../generated/Training';
import { call } from '../shell/backend';

export const loadTraining = () => call<Training>('coach_training');
export const nextPuzzle = (length: number | null) =>
  call<PuzzleView>('coach_next_puzzle', { length });
export const loadPuzzle = (sfen: string) => call<PuzzleView>('coach_puzzle', { sfen });
export const tryPuzzle = (line: CoachLine) => call<PuzzleStep>('coach_try_puzzle', { line });
export const giveUpPuzzle = (line: CoachLine) => call<string[]>('coach_give_up_puzzle', { line });
export const nextDrill = () => call<Drill | null>('coach_next_drill');
export const tryDrill = (id: number, usi: string, reader: Color) =>
  call<DrillResult>('coach_try_drill', { id, usi, voice: voice(reader) });
export const giveUpDrill = (id: number, reader: Color) =>
  call<DrillResult>('coach_give_up_drill', { id, voice: voice(reader) });
