<script lang="ts">
  import { FLAT, pathData, type Polygon, type Projection } from './geometry';
  import type { Shape } from './marks';

  let { shapes, projection = FLAT }: { shapes: Shape[]; projection?: Projection } = $props();

  const trace = (polygon?: Polygon) => (polygon ? pathData(polygon.map(projection.toScreen)) : '');
</script>

<!-- Even empty, it would become a layer of its own whenever a piece slid under it. -->
{#if shapes.length > 0}
  <svg aria-hidden="true">
    {#each shapes as shape, index (index)}
      <path
        data-mark={shape.mark}
        class={{ edged: shape.edged }}
        d={trace(shape.outline) + trace(shape.hole)}
        fill={shape.color}
        fill-opacity={shape.opacity}
      />
    {/each}
  </svg>
{/if}

<style>
  svg {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    fill-rule: evenodd;
    pointer-events: none;
  }

  .edged {
    stroke: rgb(255 255 255 / 85%);
    stroke-linejoin: round;
    stroke-width: 1.2;
  }
</style>
