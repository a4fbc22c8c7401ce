/** Keeps the player's games connected, and tells of them on whichever screen is open. */
import type { OnlineView } from '../generated/OnlineView';
import { describeOutcome } from '../i18n';
import { toast } from '../kit';
import { whenListening } from '../shell/backend';
import { onAwake } from '../shell/lifecycle';
import { navigate, route } from '../shell/router.svelte';
import { play } from '../sound';
import { loadLobby, onInvited, onOnlineEvent, reconnect } from './api';
import { report } from './errors';
import { pathOf } from './places';
import { isFull, isYourTurn, opponentOf } from './table/describe';
import { words } from './words';

/** By board, the last thing worth telling, so that nothing is told twice. */
const told = new Map<string, string>();

function newsOf({ board }: OnlineView): string | undefined {
  const opponent = opponentOf(board)?.name;
  if (!board.you || !opponent) return;
  if (board.outcome)
    return words.endedWith(opponent, describeOutcome(board.outcome, board.you).title);
  if (isYourTurn(board)) return words.yourMoveWith(opponent);
  if (isFull(board) && board.moves.length === 0) return words.joined(opponent);
}

function tell(view: OnlineView) {
  const path = pathOf(view.place);
  const news = newsOf(view);
  const key = `${view.board.moves.length} ${news}`;
  if (view.connection !== 'connected' || told.get(path) === key) return;
  told.set(path, key);
  const isTimed = view.board.terms.timeControl !== null;
  const isInSight =
    path.startsWith(`${route.path}?`) ||
    (route.path === '/online' && !isTimed && !view.board.outcome);
  if (!news || view.sending || isInSight) return;
  toast(news, { action: { label: words.open, run: () => navigate(path) } });
  if (isTimed) play('check');
}

export function followGames(): void {
  onOnlineEvent((event) => (event.kind === 'board' ? tell(event.view) : report(event.error)));
  onInvited((link) => navigate(`/online?invite=${encodeURIComponent(link)}`));
  onAwake((awake) => awake && void reconnect());
  // Loading the lobby takes up the open games. With none, no connection is made.
  whenListening().then(loadLobby).catch(report);
}
