<!-- An online game on the table, in the app and on the invite page alike. -->
<script lang="ts">
  import Ban from '@lucide/svelte/icons/ban';
  import Flag from '@lucide/svelte/icons/flag';
  import { untrack, type Snippet } from 'svelte';
  import type { BoardAction } from '../../generated/BoardAction';
  import type { BoardConnection } from '../../generated/BoardConnection';
  import type { BoardView } from '../../generated/BoardView';
  import type { Color } from '../../generated/Color';
  import type { OnlineBoard } from '../../generated/OnlineBoard';
  import { Button, Confirm, IconButton } from '../../kit';
  import { keepScreenAwake } from '../../shell/wake-lock';
  import { play } from '../../sound';
  import { Table, type Player } from '../../table';
  import { countdown } from './countdown.svelte';
  import {
    describeChange,
    describeCode,
    describeRating,
    describeTerms,
    describeTurn,
    isFull,
    isYourTurn,
  } from './describe';
  import Result from './Result.svelte';
  import Status from './Status.svelte';
  import { words } from './words';

  interface Props {
    board: OnlineBoard;
    view: BoardView;
    connection: BoardConnection;
    /** A command awaits the server's answer. */
    sending: boolean;
    onaction: (action: BoardAction) => Promise<unknown>;
    /** Leads to the board with this code. */
    onrematch: (code: string) => void;
    onply?: (ply: number) => void;
    /** Takes the place of the notice while a seat is empty. */
    waiting?: Snippet;
    /** More buttons for the result. */
    afterwards?: Snippet;
    header?: Snippet;
    actions?: Snippet;
  }

  // prettier-ignore
  let { board, view, connection, sending, onaction, onrematch, onply, waiting, afterwards, header, actions: ownActions }: Props = $props();

  let confirming = $state<'resign' | 'abort'>();

  const firstMove = countdown(() => (connection === 'connected' ? board.firstMoveInMs : null));
  const claim = countdown(() => (connection === 'connected' ? board.claimInMs : null));

  const full = $derived(isFull(board));
  const isOpen = $derived(!board.outcome && connection !== 'gone');
  const isPlaying = $derived(board.you !== null && isOpen);
  const isLookingBack = $derived(view.ply < view.moves.length);
  const wayOut = $derived(board.moves.length < 2 ? 'abort' : 'resign');
  const isTimed = $derived(isOpen && board.terms.timeControl !== null);
  const rematch = $derived(board.you && board.rematch);

  function player(color: Color): Player {
    const seat = board.players[color];
    if (!seat) return { name: words.emptySeat };
    const change = seat.ratingChange === null ? '' : ` (${describeChange(seat.ratingChange)})`;
    const isAway = isOpen && !seat.connected && color !== board.you;
    return {
      name: seat.name,
      detail: describeRating(seat.rating) + change + (isAway ? ` · ${words.away}` : ''),
    };
  }

  const standing = $derived.by(() => {
    if (isLookingBack) return words.lookingBack(view.ply);
    if (board.outcome) return '';
    const shown = { ...board, turn: view.turn };
    const turn = view.check && isYourTurn(shown) ? words.inCheck : describeTurn(shown);
    // A moment's absence is no news: the opponent may only be changing networks.
    if (claim.seconds && claim.seconds <= 50) return words.claimIn(turn, claim.seconds);
    return firstMove.seconds === null || sending ? turn : words.firstMove(turn, firstMove.seconds);
  });

  $effect(() => (isTimed ? keepScreenAwake() : undefined));

  /** Runs `react` when `read` turns true, but not if it was true when the table opened. */
  function whenItHappens(read: () => unknown, react: () => void) {
    const wasSo = untrack(read);
    $effect(() => {
      if (read() && !wasSo) untrack(react);
    });
  }

  // The host may be in another window by now, sending the link.
  whenItHappens(
    () => full,
    () => play('check'),
  );
  whenItHappens(
    () => rematch,
    () => rematch && onrematch(rematch),
  );
</script>

{#snippet notice()}
  {#if isLookingBack}
    <Button wide onclick={() => onply?.(view.moves.length)}>{words.backToGame}</Button>
  {:else if board.outcome}
    <Result {board} outcome={board.outcome} {sending} {onaction} {onrematch}>
      {@render afterwards?.()}
    </Result>
  {:else if isPlaying && !full}
    {@render waiting?.()}
  {:else if claim.seconds === 0}
    <Button wide variant="primary" onclick={() => onaction({ type: 'claim' })}>
      {words.claim}
    </Button>
  {/if}
{/snippet}

<Table
  {view}
  title={words.board(describeCode(board.code))}
  players={{ black: player('black'), white: player('white') }}
  bottom={board.you ?? 'black'}
  movable={isPlaying && full && !isLookingBack ? board.you : null}
  onmove={board.you ? (usi) => onaction({ type: 'move', usi }) : undefined}
  {onply}
  {header}
  {notice}
>
  {#snippet status()}
    {#if standing || connection === 'reconnecting' || connection === 'gone'}
      <Status
        {connection}
        {sending}
        {standing}
        about={`${describeCode(board.code)} · ${describeTerms(board.terms)}`}
      />
    {/if}
  {/snippet}
  {#snippet actions()}
    {@render ownActions?.()}
    {#if board.you}
      <IconButton
        icon={wayOut === 'abort' ? Ban : Flag}
        label={words[wayOut]}
        captioned
        disabled={!isPlaying}
        onclick={() => (confirming = wayOut)}
      />
    {/if}
  {/snippet}
</Table>

{#if confirming && isPlaying}
  {const type = $derived(confirming)}
  <Confirm
    title={words[`${type}Title`]}
    message={words[`${type}Message`]}
    action={words[type]}
    danger
    onconfirm={() => onaction({ type })}
    onclose={() => (confirming = undefined)}
  />
{/if}
