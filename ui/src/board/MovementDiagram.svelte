<!-- A piece in the middle of five by five squares, with dots for its steps and arrows for its slides. -->
<script lang="ts">
  import type { PieceKind } from '../generated/PieceKind';
  import { MOVEMENT } from './art/movement';
  import { pieceOutline } from './art/outline';
  import { pathData } from './geometry';

  let { kind, turned = false }: { kind: PieceKind; turned?: boolean } = $props();

  const GRID = [-1.5, -0.5, 0.5, 1.5].map((at) => `M${at} -2.5v5M-2.5 ${at}h5`).join('');
</script>

<svg viewBox="-2.5 -2.5 5 5" aria-hidden="true">
  <path class="grid" d={GRID} />
  <g transform="rotate({turned ? 180 : 0})">
    <path class="piece" d={pathData(pieceOutline(kind))} transform="scale(0.85)" />
    {#each MOVEMENT[kind].steps as [right, ahead] (`${right} ${ahead}`)}
      <circle cx={right} cy={-ahead} r="0.24" />
    {/each}
    {#each MOVEMENT[kind].slides as [right, ahead] (`${right} ${ahead}`)}
      {const reach = $derived(2.25 * Math.hypot(right, ahead))}
      <path
        d="M-.08 -.7V{0.5 - reach}H-.3L0 {-reach}L.3 {0.5 - reach}H.08V-.7Z"
        transform="rotate({(Math.atan2(right, ahead) * 180) / Math.PI})"
      />
    {/each}
  </g>
</svg>

<style>
  svg {
    display: block;
    flex: none;
    width: 76px;
    border-radius: 6px;
    background: var(--sunken);
    fill: var(--accent);
  }

  .grid {
    stroke: var(--line);
    stroke-width: 0.07;
  }

  .piece {
    fill: var(--ink);
  }
</style>
