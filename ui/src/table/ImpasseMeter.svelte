<!-- How near an entered king is to winning by impasse. -->
<script lang="ts">
  import type { Color } from '../generated/Color';
  import type { Impasse } from '../generated/Impasse';
  import { Progress, SideMark } from '../kit';
  import { words } from './words';

  let { color, impasse }: { color: Color; impasse: Impasse } = $props();

  const counts = $derived([
    { label: words.pieces, had: impasse.pieces, needed: impasse.piecesNeeded },
    { label: words.points, had: impasse.points, needed: impasse.pointsNeeded },
  ]);
</script>

<div class="meter" title={words.impasseHint} data-impasse={color}>
  <strong><SideMark {color} /> {words.impasse}</strong>
  {#each counts as { label, had, needed } (label)}
    <div class="count">
      <span>{label} <b>{had}/{needed}</b></span>
      <Progress {label} value={Math.min(1, had / needed)} />
    </div>
  {/each}
</div>

<style>
  .meter {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-1) var(--space-3);
    align-items: center;
    font-size: var(--text-xs);
  }

  .count {
    flex: 1;
    color: var(--ink-soft);
    white-space: nowrap;
  }

  b {
    color: var(--ink);
    font-variant-numeric: tabular-nums;
  }
</style>
