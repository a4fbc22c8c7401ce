<!-- The coach's reasons. Each move in them is a button that plays the line as far as that move. -->
<script lang="ts">
  import type { CoachLine } from '../generated/CoachLine';
  import type { Sentence } from '../generated/Sentence';
  import { extended, sharedPlies, type Study } from './study.svelte';
  import { words } from './words';

  interface Props {
    sentences: readonly Sentence[];
    /** What leads up to the move that they explain. */
    before: CoachLine;
    study: Study;
  }

  let { sentences, before, study }: Props = $props();

  const from = $derived(before.moves.length);

  const isShown = (line: CoachLine, ply: number) =>
    study.view?.ply === ply && sharedPlies(study.soFar, line) === ply;
</script>

<div class="sentences" aria-live="polite">
  {#each sentences as sentence, index (index)}
    {const line = $derived(extended(before, sentence.line))}
    <p data-reason={sentence.kind}>
      {#each sentence.parts as { text, plies }, place (place)}
        {#if plies === null}{text}{:else}<button
            type="button"
            title={words.showMove(text)}
            aria-pressed={isShown(line, from + plies)}
            data-line-move={sentence.line[plies - 1]}
            onclick={() => study.walk(line, from, from + plies)}
          >
            {text}
          </button>{/if}
      {/each}
    </p>
  {/each}
</div>

<style>
  .sentences {
    display: grid;
    gap: var(--space-1);
    font-size: var(--text-sm);
    line-height: 1.75;
  }

  button {
    padding: 0 0.35em;
    border: 0;
    border-radius: 6px;
    background: var(--accent-soft);
    color: var(--ink);
    font: inherit;
    font-weight: 600;
    line-height: 1.6;
    white-space: nowrap;
    cursor: pointer;
  }

  button:hover,
  button[aria-pressed='true'] {
    box-shadow: inset 0 0 0 2px var(--accent);
  }
</style>
