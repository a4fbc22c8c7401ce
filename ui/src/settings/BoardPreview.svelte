<!-- The near corner of a board, with the position at hand and the player's own pieces. -->
<script lang="ts">
  import { pathOf, prepare } from '../board/art/canvas';
  import { paintGround } from '../board/art/ground';
  import { paintMiniature, type Miniature } from '../board/art/miniature';
  import { slabOutline } from '../board/art/outline';
  import { loadMaterial, type Material } from '../board/material.svelte';
  import type { Theme } from '../board/theme';

  let { theme, position }: { theme: Theme; position: Miniature } = $props();

  const SIZE = { width: 168, height: 126 };
  const UNIT = 24;
  const BOARD = { x: 16, y: SIZE.height - 13 - 10.8 * UNIT, width: 10 * UNIT, height: 10.8 * UNIT };

  let material = $state.raw<Material>();

  $effect(() => {
    void loadMaterial(theme).then((loaded) => (material = loaded));
  });

  function paint(canvas: HTMLCanvasElement) {
    const context = prepare(canvas, SIZE, Math.max(2, devicePixelRatio));
    if (!material) return;
    paintGround(context, SIZE, UNIT, material);
    const outline = pathOf(slabOutline(BOARD, theme.body, UNIT));
    context.shadowColor = 'rgb(0 0 0 / 70%)';
    context.shadowBlur = 14;
    context.shadowOffsetY = 5;
    context.fill(outline);
    context.shadowColor = 'transparent';
    context.clip(outline);
    paintMiniature(context, BOARD, UNIT / 2, material, position);
  }
</script>

<canvas {@attach paint} aria-hidden="true" data-preview={material && theme.id}></canvas>

<style>
  canvas {
    width: 100%;
    aspect-ratio: 4 / 3;
  }
</style>
