<script lang="ts">
  import { devicePixelRatio } from 'svelte/reactivity/window';
  import { prepare } from '../art/canvas';
  import { paintGround } from '../art/ground';
  import type { Layout } from '../layout';
  import type { Material } from '../material.svelte';

  let { layout, material, dark }: { layout: Layout; material: Material; dark: boolean } = $props();

  /** The texture has no finer detail than this. */
  const SHARPEST = 1.5;

  function paint(canvas: HTMLCanvasElement) {
    const context = prepare(canvas, layout, Math.min(SHARPEST, devicePixelRatio.current ?? 1));
    paintGround(context, layout, layout.square.width, material, dark);
  }
</script>

<canvas {@attach paint}></canvas>

<style>
  canvas {
    position: absolute;
    width: 100%;
    height: 100%;
  }
</style>
