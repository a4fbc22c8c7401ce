<!-- The board or a stand, seen from above: a shadow, a sliver of its side, and its top. -->
<script lang="ts">
  import { devicePixelRatio } from 'svelte/reactivity/window';
  import { fillWithTile, pathOf, prepare, type Context } from '../art/canvas';
  import { slabOutline } from '../art/outline';
  import { inset, placeAt, type Rect } from '../geometry';
  import type { Material } from '../material.svelte';
  import { TILE_SQUARES } from '../theme';

  interface Props {
    rect: Rect;
    /** A square's width. */
    unit: number;
    material: Material;
    paintTop: (context: Context) => void;
  }

  let { rect, unit, material, paintTop }: Props = $props();

  const frame = $derived.by(() => {
    const { x, y, width, height } = inset(rect, -0.45 * unit);
    const [left, top] = [Math.floor(x), Math.floor(y)];
    return { x: left, y: top, width: Math.ceil(width), height: Math.ceil(height) };
  });

  function paint(canvas: HTMLCanvasElement) {
    const scale = devicePixelRatio.current ?? 1;
    const context = prepare(canvas, frame, scale);
    const outline = pathOf(slabOutline(rect, material.theme.body, unit));
    context.translate(-frame.x, -frame.y);

    context.save();
    context.translate(0, 0.08 * unit);
    context.shadowColor = 'rgb(10 5 0 / 62%)';
    context.shadowBlur = 0.24 * unit * scale;
    context.shadowOffsetY = 0.07 * unit * scale;
    context.fillStyle = '#000';
    context.fill(outline);
    context.shadowColor = 'transparent';
    context.globalAlpha = 0.72;
    context.clip(outline);
    fillWithTile(context, material.images.side, TILE_SQUARES.side * unit);
    context.fillRect(rect.x, rect.y + rect.height - 0.6 * unit, rect.width, 0.6 * unit);
    context.restore();

    context.clip(outline);
    paintTop(context);
    const rimLight = context.createLinearGradient(0, rect.y, 0, rect.y + rect.height);
    rimLight.addColorStop(0, 'rgb(255 255 255 / 38%)');
    rimLight.addColorStop(1, 'rgb(255 255 255 / 14%)');
    context.strokeStyle = rimLight;
    context.lineWidth = 0.045 * unit;
    context.stroke(outline);
  }
</script>

<canvas {@attach paint} style={placeAt(frame)}></canvas>

<style>
  canvas {
    position: absolute;
  }
</style>
