<!-- Who won and why, and what to do next. -->
<script lang="ts">
  import type { Outcome } from '../generated/Outcome';
  import type { PlayView } from '../generated/PlayView';
  import { describeOutcome } from '../i18n';
  import { Button, ButtonRow } from '../kit';
  import { findScreen } from '../shell/features';
  import { navigate } from '../shell/router.svelte';
  import { Verdict } from '../table';
  import { playOnToMate, startGame, suggestedLevel } from './api';
  import { rematchOf } from './choices';
  import { words } from './words';

  interface Props {
    view: PlayView;
    outcome: Outcome;
    oncommand: (command: Promise<PlayView>) => void;
  }

  let { view, outcome, oncommand }: Props = $props();
  const review = $derived(`/review/${view.id}`);
  const suggestion = suggestedLevel().catch(() => null);

  const rematch = (level: number) => oncommand(startGame({ ...rematchOf(view), level }));
</script>

<div data-result>
  <Verdict {...describeOutcome(outcome, view.player)} />
  <ButtonRow>
    <Button variant="primary" onclick={() => rematch(view.level)}>{words.rematch}</Button>
    {#if view.canUndo && findScreen(review)}
      <Button onclick={() => navigate(review)}>{words.review}</Button>
    {/if}
    {#if view.canPlayOn}
      <Button onclick={() => oncommand(playOnToMate())}>{words.playOn}</Button>
    {/if}
    {#await suggestion then level}
      {#if level !== null && level !== view.level && view.start.kind === 'even'}
        <Button onclick={() => rematch(level)}>{words.tryLevel(level)}</Button>
      {/if}
    {/await}
  </ButtonRow>
</div>
