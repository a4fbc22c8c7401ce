<!-- A player's name and clock. -->
<script lang="ts">
  import type { BoardView } from '../generated/BoardView';
  import type { Color } from '../generated/Color';
  import { shogi } from '../i18n';
  import { SideMark } from '../kit';
  import Clock from './Clock.svelte';
  import type { Player } from './props';

  interface Props {
    view: BoardView;
    color: Color;
    player?: Player;
    own: boolean;
    /** `card` stands beside a stand, `tight` beside a phone's hand, and `row` anywhere wider. */
    shape: 'card' | 'row' | 'tight';
  }

  let { view, color, player, own, shape }: Props = $props();

  const name = $derived(player?.name ?? shogi.side[color]);
  const toMove = $derived(view.turn === color && !view.outcome);
  const detail = $derived(player?.detail ?? (name === shogi.side[color] ? '' : shogi.side[color]));
</script>

<div class={['plate', shape, { toMove }]} data-player={color}>
  <div class="who">
    <span class="name"><SideMark {color} /><bdi title={name}>{name}</bdi></span>
    {#if detail}
      <span class={['detail', { 'visually-hidden': shape === 'tight' && view.clocks }]}>
        {detail}
      </span>
    {/if}
    {#if toMove}<span class="visually-hidden">{shogi.toMove[color]}</span>{/if}
  </div>
  {#if view.clocks}<Clock clocks={view.clocks} {color} turn={view.turn} {own} />{/if}
</div>

<style>
  .plate {
    --clock-size: clamp(var(--text-md), 1.6vw, var(--text-lg));
    position: relative;
    display: flex;
    gap: var(--space-2);
    min-width: 0;
    padding: 6px 10px;
    border-radius: 8px;
    background: var(--surface);
    box-shadow: var(--shadow);
    line-height: 1.25;
  }

  .toMove {
    box-shadow:
      inset 0 0 0 2px var(--accent),
      var(--shadow);
  }

  .row {
    align-items: center;
    justify-content: space-between;
  }

  .card {
    --clock-size: min(1.5rem, 32px);
    flex-direction: column;
    gap: 5px;
    padding: 8px 10px;
  }

  /* This one cannot grow without shrinking the board, so its text grows only a little. */
  .tight {
    --clock-size: 16px;
    --text-sm: min(0.75rem, 14px);
    --text-xs: min(0.6875rem, 13px);
    flex-direction: column;
    gap: 1px;
    justify-content: center;
    height: 100%;
    padding: 2px 5px;
  }

  .who {
    display: grid;
    min-width: 0;
  }

  .name {
    display: flex;
    gap: 0.35em;
    align-items: center;
    min-width: 0;
    font-size: var(--text-sm);
    font-weight: 650;
  }

  bdi,
  .detail {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  .detail {
    color: var(--ink-soft);
    font-size: var(--text-xs);
  }
</style>
