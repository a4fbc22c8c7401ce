<!-- Who won and why, what it did to the rating, and the rematch. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { BoardAction } from '../../generated/BoardAction';
  import type { OnlineBoard } from '../../generated/OnlineBoard';
  import type { Outcome } from '../../generated/Outcome';
  import { describeOutcome } from '../../i18n';
  import { Button, ButtonRow } from '../../kit';
  import { describeChange, describeRating, isFull } from './describe';
  import { words } from './words';

  interface Props {
    board: OnlineBoard;
    outcome: Outcome;
    sending: boolean;
    onaction: (action: BoardAction) => unknown;
    onrematch: (code: string) => void;
    children: Snippet;
  }

  let { board, outcome, sending, onaction, onrematch, children }: Props = $props();

  const { you, rematch, rematchOffer } = $derived(board);
  const seat = $derived(you && board.players[you]);
</script>

<div data-result>
  <p class="muted">
    {board.expired ? words.refusals.board_expired : describeOutcome(outcome, you).reason}
    {#if seat && seat.ratingChange !== null}
      <strong data-rating-change>
        {words.newRating(describeRating(seat.rating), describeChange(seat.ratingChange))}
      </strong>
    {:else if you && board.ratingWaived}
      {words.ratingWaived}
    {/if}
  </p>
  <ButtonRow>
    {#if rematch}
      <Button variant="primary" onclick={() => onrematch(rematch)}>{words.toRematch}</Button>
    {:else if you && rematchOffer === you}
      <Button disabled>{words.rematchOffered}</Button>
    {:else if you && isFull(board)}
      <Button variant="primary" disabled={sending} onclick={() => onaction({ type: 'rematch' })}>
        {rematchOffer ? words.acceptRematch : words.rematch}
      </Button>
    {/if}
    {@render children()}
  </ButtonRow>
</div>

<style>
  p {
    padding-inline: var(--space-1);
    font-size: var(--text-sm);
  }

  strong {
    color: var(--ink);
    font-weight: 600;
    white-space: nowrap;
  }
</style>
