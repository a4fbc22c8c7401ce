<script lang="ts">
  import Eye from '@lucide/svelte/icons/eye';
  import Bubble from '../coach/Bubble.svelte';
  import CoachTable from '../coach/CoachTable.svelte';
  import { Button, IconButton } from '../kit';
  import { navigate } from '../shell/router.svelte';
  import { MovementDiagram, type Editor } from '../table';
  import SfenFields from './SfenFields.svelte';
  import type { Taking } from './taking.svelte';
  import { words } from './words';

  let { taking, onleave }: { taking: Taking; onleave: () => void } = $props();

  const { lesson, step, phase, study } = $derived(taking);
  const { task, figure } = $derived(step);
  const isAsking = $derived(phase === 'asking');

  const movable = $derived.by(() => {
    if (!isAsking || task.kind === 'read' || task.kind === 'find') return null;
    return task.kind === 'explore' ? 'both' : 'black';
  });
  const arrows = $derived(taking.showsAnswer && step.answer ? [step.answer] : step.arrows);
  const squares = $derived.by(() => {
    if (task.kind === 'find') return taking.showsAnswer || !isAsking ? [task.square] : [];
    return isAsking ? step.squares : [];
  });

  /** Only an editor hears of taps on empty squares. */
  const finder: Editor = {
    onpress: (spot) => taking.press(spot),
    onmove: (_, to) => taking.press(to),
  };
</script>

{#if study.view}
  {const view = $derived(study.view)}
  <CoachTable
    {view}
    title={lesson.title}
    {onleave}
    {movable}
    onmove={(usi) => taking.play(usi)}
    editor={isAsking && task.kind === 'find' ? finder : undefined}
    arrows={isAsking ? arrows.map((usi) => ({ usi })) : []}
    highlights={squares.map((square) => ({ square }))}
    hideMoves={view.moves.length === 0}
  >
    {#snippet panel()}
      {#if phase === 'complete'}
        <Bubble title={words.complete} tone="good">
          {#snippet actions()}
            {#if lesson.next}
              <Button
                variant="primary"
                onclick={() => navigate(`/learn/lesson/${lesson.next}`, { replace: true })}
              >
                {words.nextLesson}
              </Button>
            {/if}
            <Button onclick={onleave}>{words.allLessons}</Button>
          {/snippet}
        </Bubble>
      {:else}
        <Bubble tone={phase === 'done' ? 'good' : 'plain'}>
          <div class="step" data-step={taking.index} data-phase={phase}>
            <p aria-live="polite">
              <span class="muted">{words.stepOf(taking.index + 1, lesson.steps.length)}</span>
              {phase === 'done' ? step.praise : step.say}
            </p>
            {#if figure?.kind === 'movement'}<MovementDiagram kind={figure.piece} />{/if}
          </div>
        </Bubble>
        {#if figure?.kind === 'sfen'}<SfenFields {view} />{/if}
      {/if}
    {/snippet}
    {#snippet actions()}
      {#if phase !== 'complete' && taking.hasTask}
        <IconButton
          icon={Eye}
          label={words.showMe}
          captioned
          onclick={() => (taking.showsAnswer = true)}
        />
      {:else if phase !== 'complete'}
        <Button variant="primary" onclick={() => taking.goOn()}>
          {taking.isLastStep ? words.finish : words.continue}
        </Button>
      {/if}
    {/snippet}
  </CoachTable>
{/if}

<style>
  .step {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-2);
    align-items: center;
    justify-content: center;
  }

  /* In a narrow panel the diagram goes under the text. */
  p {
    flex: 1 1 12em;
  }

  span {
    margin-right: var(--space-1);
    font-size: var(--text-xs);
    white-space: nowrap;
  }

  @media (min-width: 1000px) {
    .step {
      font-size: var(--text-md);
    }
  }
</style>
