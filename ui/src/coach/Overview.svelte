<!-- What a review tells first: each side's accuracy, and where the game turned. -->
<script lang="ts">
  import type { PlayedMove } from '../generated/PlayedMove';
  import type { ReviewReport } from '../generated/ReviewReport';
  import { SideMark } from '../kit';
  import { numbered } from './verdicts';
  import { words } from './words';

  interface Props {
    report: ReviewReport;
    moves: readonly PlayedMove[];
    ply: number;
    onply: (ply: number) => void;
  }

  let { report, moves, ply, onply }: Props = $props();

  const turns = $derived(moves.filter((move) => report.turningPoints.includes(move.ply)));
</script>

<section>
  <div class="heading">
    <h2>{words.turningPoints}</h2>
    <p class="muted" data-accuracy>
      {words.accuracy}
      {#each ['black', 'white'] as const as color (color)}
        {const accuracy = $derived(report.accuracy[color])}
        <span><SideMark {color} /> {accuracy === null ? '–' : `${Math.round(accuracy)}%`}</span>
      {/each}
    </p>
  </div>
  <div class="turns">
    {#each turns as move (move.ply)}
      <button
        type="button"
        aria-pressed={move.ply === ply}
        data-turning-point={move.ply}
        onclick={() => onply(move.ply)}
      >
        <strong><SideMark color={move.color} /> {numbered(move)}</strong>
        <span>{words.verdicts[report.verdicts[move.ply - 1] ?? 'good']}</span>
      </button>
    {:else}
      <p class="muted">{words.noTurningPoints}</p>
    {/each}
  </div>
</section>

<style>
  section {
    display: grid;
    gap: var(--space-1);
    font-size: var(--text-xs);
  }

  .heading,
  .heading p {
    display: flex;
    flex-wrap: wrap;
    gap: 0 var(--space-2);
    align-items: baseline;
    justify-content: space-between;
  }

  h2 {
    font-size: var(--text-sm);
  }

  .turns {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-1);
  }

  button {
    display: grid;
    flex: 1;
    min-height: var(--target);
    padding: var(--space-1) var(--space-2);
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--surface);
    color: var(--ink);
    font: inherit;
    white-space: nowrap;
    cursor: pointer;
  }

  button:hover {
    background: var(--hover);
  }

  button[aria-pressed='true'] {
    border-color: var(--accent);
    background: var(--accent-soft);
  }
</style>
