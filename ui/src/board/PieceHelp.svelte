<!-- A piece's name and how it moves, beside the piece. -->
<script lang="ts">
  import { shogi } from '../i18n';
  import type { PieceLook } from './art/piece';
  import { clamp, type Point, type Size } from './geometry';
  import MovementDiagram from './MovementDiagram.svelte';

  interface Props {
    piece: PieceLook;
    at: Point;
    stage: Size;
    /** A square's width. */
    unit: number;
  }

  let { piece, at, stage, unit }: Props = $props();

  const WIDTH = 280;
  // Above the piece where there is room, because a finger hides what is below.
  const above = $derived(at.y > 130 + unit);
</script>

<div
  role="tooltip"
  class={{ above }}
  style:width="{WIDTH}px"
  style:left="{clamp(at.x - WIDTH / 2, 6, stage.width - WIDTH - 6)}px"
  style:top="{at.y + (above ? -0.75 : 0.75) * unit}px"
>
  <MovementDiagram kind={piece.kind} turned={piece.turned} />
  <p>
    <strong>{shogi.piece[piece.kind]}</strong>
    <span class="muted">{shogi.movement[piece.kind]}</span>
  </p>
</div>

<style>
  div {
    position: absolute;
    z-index: 2;
    display: flex;
    gap: var(--space-3);
    align-items: center;
    padding: 10px;
    border-radius: var(--radius);
    background: var(--surface);
    box-shadow: var(--shadow-high);
    pointer-events: none;
  }

  .above {
    translate: 0 -100%;
  }

  p {
    display: grid;
    line-height: 1.3;
  }
</style>
