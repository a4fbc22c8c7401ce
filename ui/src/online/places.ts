import type { BoardPlace } from '../generated/BoardPlace';
import { DEVICE } from './api';
import { words } from './words';

export const pathOf = ({ server, code }: BoardPlace) =>
  `/online/board/${code}?server=${encodeURIComponent(server)}`;

export const isSamePlace = (one: BoardPlace, other: BoardPlace) =>
  one.server === other.server && one.code === other.code;

export function describeServer(server: string): string {
  return server === DEVICE ? words.thisDevice : server.replace(/^https?:\/\//, '');
}
