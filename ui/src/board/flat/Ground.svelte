<script lang="ts">
  import { devicePixelRatio } from 'svelte/reactivity/window';
  import { prepare } from '../art/canvas';
  import { paintCandlelight, paintCandles, paintGround } from '../art/ground';
  import type { Layout } from '../layout';
  import type { Material } from '../material.svelte';

  let { layout, material }: { layout: Layout; material: Material } = $props();

  /** The texture has no finer detail than this. */
  const SHARPEST = 1.5;

  function paint(canvas: HTMLCanvasElement) {
    const context = prepare(canvas, layout, Math.min(SHARPEST, devicePixelRatio.current ?? 1));
    paintGround(context, layout, layout.square.width, material);
    paintCandlelight(context, layout, material.theme);
    paintCandles(context, layout, material.theme);
  }
</script>

<canvas {@attach paint}></canvas>
<div class="night"></div>

<style>
  canvas {
    position: absolute;
    width: 100%;
    height: 100%;
  }

  :global([data-scheme='dark']) .night {
    position: absolute;
    inset: 0;
    background: rgb(11 9 8 / 40%);
  }
</style>
