<script lang="ts">
  import { coordinates } from '../art/coordinates';
  import type { Scene } from '../scene';

  type Props = Pick<Scene, 'layout' | 'bottom' | 'notation'> & { color: string };

  let { layout, bottom, notation, color }: Props = $props();
  const { font, labels } = $derived(coordinates(layout, bottom, notation));
</script>

<svg style:font fill={color} text-anchor="middle">
  {#each labels as { text, x, y }, index (index)}<text {x} {y}>{text}</text>{/each}
</svg>

<style>
  svg {
    position: absolute;
    width: 100%;
    height: 100%;
  }
</style>
