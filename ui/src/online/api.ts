import type { BoardAction } from '../generated/BoardAction';
import type { BoardInvite } from '../generated/BoardInvite';
import type { BoardPlace } from '../generated/BoardPlace';
import type { BoardView } from '../generated/BoardView';
import type { FoundBoard } from '../generated/FoundBoard';
import type { Lobby } from '../generated/Lobby';
import type { NewBoard } from '../generated/NewBoard';
import type { OnlineEvent } from '../generated/OnlineEvent';
import type { OnlineView } from '../generated/OnlineView';
import type { PlayerProfile } from '../generated/PlayerProfile';
import type { Standing } from '../generated/Standing';
import { call, on } from '../shell/backend';

/** Stands in a server's address for the one that this device hosts. */
export const DEVICE = 'device';

interface Credentials {
  name: string;
  password: string;
}

export const loadLobby = () => call<Lobby>('online_lobby');
export const refresh = () => call<PlayerProfile>('online_refresh');
export const reconnect = () => call<null>('online_reconnect');
export const chooseServer = (address: string, name: string) =>
  call<Lobby>('online_choose_server', { address, name });
export const host = (name: string) => call<Lobby>('online_host', { name });
export const stopHosting = () => call<Lobby>('online_stop_hosting');
export const openAccount = (credentials: Credentials) =>
  call<PlayerProfile>('online_open_account', { credentials });
export const signIn = (address: string, credentials: Credentials) =>
  call<Lobby>('online_sign_in', { address, credentials });
export const signOut = () => call<Lobby>('online_sign_out');
export const loadLeaderboard = () => call<Standing[]>('online_leaderboard');

export const createBoard = (wish: NewBoard) => call<BoardPlace>('online_create', { wish });
export const findBoard = (typed: string) => call<FoundBoard>('online_find', { typed });
export const joinBoard = (place: BoardPlace, name: string) =>
  call<null>('online_join', { place, name });
export const watchBoard = (place: BoardPlace, name: string) =>
  call<null>('online_watch', { place, name });
export const openBoard = (place: BoardPlace) => call<OnlineView>('online_open', { place });
export const closeBoard = (place: BoardPlace) => call<null>('online_close', { place });
export const act = (place: BoardPlace, action: BoardAction) =>
  call<OnlineView>('online_act', { place, action });
export const lookBack = (place: BoardPlace, ply: number) =>
  call<BoardView>('online_look_back', { place, ply });
export const loadInvite = (place: BoardPlace) => call<BoardInvite>('online_invite', { place });
export const forgetBoard = (place: BoardPlace) => call<null>('online_forget', { place });

export const onOnlineEvent = (handler: (event: OnlineEvent) => void) => on('online', handler);
/** A `komadai://` link that the system handed to the app. */
export const onInvited = (handler: (link: string) => void) => on('invited', handler);
