import type { ReplayEdit } from '../generated/ReplayEdit';
import type { ReplayView } from '../generated/ReplayView';
import { call } from '../shell/backend';

/** The position after `ply` moves of the line that begins with `moves`. None name the game itself. */
export const loadReplay = (id: number, moves: string[], ply: number) =>
  call<ReplayView>('library_replay', { id, moves, ply });

export const editLine = (id: number, moves: string[], ply: number, edit: ReplayEdit) =>
  call<ReplayView>('library_edit', { id, moves, ply, edit });

/** The first ply at which the game reached a position, or null. */
export const findPly = (id: number, sfen: string) =>
  call<number | null>('library_ply_of', { id, sfen });
