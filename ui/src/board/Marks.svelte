<!-- Each mark is a small picture of its own, so that a change repaints only the squares it touches. -->
<script lang="ts">
  import { bounds, FLAT, inset, pathData, placeAt } from './geometry';
  import type { Polygon, Projection } from './geometry';
  import type { Shape } from './marks';

  let { shapes, projection = FLAT }: { shapes: Shape[]; projection?: Projection } = $props();

  /** Room for the white edge, in pixels. */
  const MARGIN = 2;

  const onScreen = (polygon: Polygon) => polygon.map(projection.toScreen);

  function trace({ outline, hole }: Shape) {
    const box = inset(bounds(onScreen(outline)), -MARGIN);
    const path = (hole ? [outline, hole] : [outline]).map(onScreen).map(pathData).join('');
    return { box, path };
  }
</script>

{#each shapes as shape, index (index)}
  {const { box, path } = $derived(trace(shape))}
  <svg aria-hidden="true" viewBox="{box.x} {box.y} {box.width} {box.height}" style={placeAt(box)}>
    <path
      data-mark={shape.mark}
      class={{ edged: shape.edged }}
      d={path}
      fill={shape.color}
      fill-opacity={shape.opacity}
    />
  </svg>
{/each}

<style>
  svg {
    position: absolute;
    fill-rule: evenodd;
    pointer-events: none;
  }

  .edged {
    stroke: rgb(255 255 255 / 85%);
    stroke-linejoin: round;
    stroke-width: 1.2;
  }
</style>
