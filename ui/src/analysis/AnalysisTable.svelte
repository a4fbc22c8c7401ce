<!-- A board on which both sides may be moved, with the engine looking on. -->
<script lang="ts">
  import Pencil from '@lucide/svelte/icons/pencil';
  import { onMount } from 'svelte';
  import Answer from '../coach/Answer.svelte';
  import Bubble from '../coach/Bubble.svelte';
  import CoachTable from '../coach/CoachTable.svelte';
  import { Question } from '../coach/question.svelte';
  import { extended, type Study } from '../coach/study.svelte';
  import { numbered } from '../coach/verdicts';
  import { words as coachWords } from '../coach/words';
  import type { BoardView } from '../generated/BoardView';
  import { common, describeOutcome } from '../i18n';
  import { Button, IconButton, Notice, Switch } from '../kit';
  import { onAwake } from '../shell/lifecycle';
  import { back, navigate } from '../shell/router.svelte';
  import { LiveEngine } from './engine.svelte';
  import EngineLines from './EngineLines.svelte';
  import { words } from './words';

  let { study, view, onedit }: { study: Study; view: BoardView; onedit: () => void } = $props();

  const engine = new LiveEngine();
  const question = new Question();
  let isOn = $state(true);
  let isAwake = $state(true);

  // The engine rests while "Why?" is being answered, so that the answer is quick.
  const runs = $derived(isOn && isAwake && !view.outcome && !question.isThinking);
  const lastMove = $derived(view.moves[view.ply - 1]);
  const arrows = $derived(
    engine.lines.map(({ moves: [usi = ''] }, place) => ({
      usi,
      tone: place === 0 ? ('good' as const) : ('hint' as const),
    })),
  );

  onMount(() => onAwake((awake) => (isAwake = awake)));
  $effect(() => (runs ? engine.follow(study.soFar) : undefined));

  function play(usi: string) {
    question.forget();
    return study.play(usi);
  }

  function closeAnswer() {
    const before = question.answer?.explanation.before;
    question.forget();
    if (before && study.ply > before.moves.length + 1) void study.show(before);
  }
</script>

<CoachTable
  {view}
  title={words.analysis}
  onleave={back}
  stepping={study}
  movable="both"
  onmove={play}
  {arrows}
>
  {#snippet panel()}
    {#if question.isThinking}
      <Bubble title={coachWords.thinking} />
    {:else if question.answer}
      <Answer {...question.answer} {study}>
        {#snippet actions()}<Button variant="quiet" onclick={closeAnswer}>
            {common.close}
          </Button>{/snippet}
      </Answer>
    {/if}
    {#if view.outcome}
      {const { title, reason } = $derived(describeOutcome(view.outcome))}
      <Bubble {title}><p>{reason}</p></Bubble>
    {:else if engine.trouble}
      <Notice>{engine.trouble}</Notice>
    {:else if isOn}
      <EngineLines
        lines={engine.lines}
        onplay={play}
        onwhy={(usi, name) => question.ask(extended(study.soFar, [usi]), name)}
      />
    {/if}
    <Switch
      label={words.engine}
      hint={isOn ? words.depth(engine.depth) : undefined}
      bind:checked={isOn}
    />
    <div class="tools">
      {#if lastMove}
        <Button variant="quiet" onclick={() => question.ask(study.soFar, numbered(lastMove))}>
          {coachWords.whyMove(numbered(lastMove))}
        </Button>
      {/if}
      <Button
        variant="quiet"
        disabled={view.outcome !== null}
        onclick={() => navigate(`/play/new?sfen=${encodeURIComponent(view.sfen)}`)}
      >
        {words.playFromHere}
      </Button>
    </div>
  {/snippet}
  {#snippet actions()}<IconButton
      icon={Pencil}
      label={words.edit}
      captioned
      onclick={onedit}
    />{/snippet}
</CoachTable>

<style>
  .tools {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
  }
</style>
