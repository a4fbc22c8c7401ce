<!-- The rating after each game, evenly spaced so that a busy evening is as clear as a slow month. -->
<script lang="ts">
  import type { PlayerProfile } from '../generated/PlayerProfile';
  import { language } from '../i18n';
  import { words } from './words';

  let { profile }: { profile: PlayerProfile } = $props();

  const FIRST_RATING = 1500;
  const STEP = 50;

  const { history, ratedGames } = $derived(profile);
  const ratings = $derived([
    ...(history.length === ratedGames ? [FIRST_RATING] : []),
    ...history.map((point) => point.rating),
  ]);
  const low = $derived(Math.floor((Math.min(...ratings) - 1) / STEP) * STEP);
  const high = $derived(Math.ceil((Math.max(...ratings) + 1) / STEP) * STEP);
  const line = $derived(
    ratings
      .map(
        (rating, index) =>
          `${(100 * index) / (ratings.length - 1)},${(100 * (high - rating)) / (high - low)}`,
      )
      .join(' '),
  );

  const dateOf = (index: number) =>
    new Date(history.at(index)?.at ?? 0).toLocaleDateString(language(), {
      day: 'numeric',
      month: 'short',
      year: 'numeric',
    });
</script>

<div class="graph muted" role="img" aria-label={words.graph(ratings[0] ?? 0, profile.rating.value)}>
  <div class="scale"><span>{high}</span><span>{low}</span></div>
  <svg viewBox="0 0 100 100" preserveAspectRatio="none">
    <polygon points="0,100 {line} 100,100" />
    <polyline points={line} />
  </svg>
  <div class="dates">
    <span>{dateOf(0)}</span>
    {#if dateOf(-1) !== dateOf(0)}<span>{dateOf(-1)}</span>{/if}
  </div>
</div>

<style>
  .graph {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    gap: var(--space-1) var(--space-2);
    font-size: var(--text-xs);
    font-variant-numeric: tabular-nums;
    line-height: 1;
  }

  .scale,
  .dates {
    display: flex;
    justify-content: space-between;
  }

  .scale {
    flex-direction: column;
  }

  .dates {
    grid-column: 2;
  }

  svg {
    width: 100%;
    height: 110px;
    overflow: visible;
    border-block: 1px solid var(--line);
  }

  polygon {
    fill: var(--accent-soft);
  }

  polyline {
    fill: none;
    stroke: var(--accent);
    stroke-linejoin: round;
    stroke-width: 2;
    vector-effect: non-scaling-stroke;
  }
</style>
