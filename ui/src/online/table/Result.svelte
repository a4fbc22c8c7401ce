<!-- Who won and why, what it did to the rating, and the rematch. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { BoardAction } from '../../generated/BoardAction';
  import type { OnlineBoard } from '../../generated/OnlineBoard';
  import type { Outcome } from '../../generated/Outcome';
  import { describeOutcome } from '../../i18n';
  import { Button, ButtonRow } from '../../kit';
  import { Verdict } from '../../table';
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
  const { title, reason } = $derived(describeOutcome(outcome, you));
  const seat = $derived(you && board.players[you]);
</script>

<div data-result>
  <Verdict {title} reason={board.expired ? words.refusals.board_expired : reason} />
  {#if seat && seat.ratingChange !== null}
    <p data-rating-change>
      {words.newRating(describeRating(seat.rating), describeChange(seat.ratingChange))}
    </p>
  {:else if you && board.ratingWaived}
    <p class="muted">{words.ratingWaived}</p>
  {/if}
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
    font-size: var(--text-sm);
  }

  [data-rating-change] {
    font-weight: 600;
  }
</style>
