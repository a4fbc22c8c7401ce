/** The server that served this page. Every address is relative, so it may sit under any path. */
import type { Invitation } from '../generated/Invitation';
import type { OnlineBoard } from '../generated/OnlineBoard';
import type { ServerRefusal } from '../generated/ServerRefusal';
import { describeRefusal } from '../online/table/describe';
import { recall, remember } from './memory';
import { words } from './words';

const ROOT = new URL('..', location.href);
const TOKEN = `token ${ROOT.pathname}`;

export const codeInAddress = () => location.pathname.split('/').at(-1) ?? '';
export const isKnown = () => recall(TOKEN) !== null;
export const appLink = (code: string) =>
  `komadai://join?${new URLSearchParams({ server: ROOT.href, code })}`;

export class Refused extends Error {
  constructor(readonly refusal: ServerRefusal) {
    super(refusal.message);
  }
}

export function describeFailure(error: unknown): string {
  return error instanceof Refused ? describeRefusal(error.refusal) : words.unreachable;
}

async function request<T>(path: string, body?: object): Promise<T> {
  const token = recall(TOKEN);
  const response = await fetch(new URL(`api/v1/${path}`, ROOT), {
    method: body ? 'POST' : 'GET',
    headers: token ? { authorization: `Bearer ${token}` } : {},
    body: JSON.stringify(body),
  });
  const answer: unknown = await response.json();
  if (response.ok) return answer as T;
  const refusal = answer as ServerRefusal;
  if (refusal.error === 'unauthorized') remember(TOKEN, null);
  throw new Refused(refusal);
}

export const loadInvitation = (code: string) => request<Invitation>(`boards/${code}/invitation`);
export const loadBoard = (code: string) => request<OnlineBoard>(`boards/${code}`);
export const joinBoard = (code: string) => request<OnlineBoard>(`boards/${code}/join`, {});

export async function becomeGuest(name: string): Promise<void> {
  remember(TOKEN, (await request<{ token: string }>('guests', { name })).token);
}

/** The token goes as a subprotocol, which keeps it out of the address and so out of logs. */
export function openSocket(code: string): WebSocket {
  const address = new URL(`api/v1/boards/${code}/socket?view=true`, ROOT);
  return new WebSocket(address.href.replace(/^http/, 'ws'), ['komadai', `bearer.${recall(TOKEN)}`]);
}
