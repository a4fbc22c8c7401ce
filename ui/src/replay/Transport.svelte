<!-- The slider and buttons that move along the line. -->
<script lang="ts">
  import ChevronFirst from '@lucide/svelte/icons/chevron-first';
  import ChevronLast from '@lucide/svelte/icons/chevron-last';
  import ChevronLeft from '@lucide/svelte/icons/chevron-left';
  import ChevronRight from '@lucide/svelte/icons/chevron-right';
  import Pause from '@lucide/svelte/icons/pause';
  import Play from '@lucide/svelte/icons/play';
  import { common } from '../i18n';
  import { IconButton, Slider } from '../kit';
  import { END, type Replay } from './replay.svelte';
  import { words } from './words';

  /** `compact` leaves out the steps, for a screen that has them elsewhere. */
  let { replay, compact = false }: { replay: Replay; compact?: boolean } = $props();

  /** The thumb follows the finger at once, and the board as soon as it can. */
  let thumb = $derived(replay.ply);

  function slideTo(ply: number) {
    thumb = ply;
    if (ply !== replay.ply) replay.goTo(ply);
  }
</script>

{#snippet autoplay()}
  <IconButton
    icon={replay.isPlaying ? Pause : Play}
    label={replay.isPlaying ? words.pause : words.autoplay}
    disabled={replay.length === 0}
    onclick={() => replay.toggleAutoplay()}
  />
{/snippet}

<div>
  {#if !compact}
    <div class="steps">
      <IconButton icon={ChevronFirst} label={words.first} onclick={() => replay.goTo(0)} />
      <IconButton icon={ChevronLeft} label={common.previous} onclick={() => replay.step(-1)} />
      {@render autoplay()}
      <IconButton icon={ChevronRight} label={common.next} onclick={() => replay.step(1)} />
      <IconButton icon={ChevronLast} label={words.last} onclick={() => replay.goTo(END)} />
    </div>
  {/if}
  <div class="track">
    {#if compact}{@render autoplay()}{/if}
    <div class="slider">
      <Slider
        name="ply"
        label={words.move}
        hideLabel
        min={0}
        max={replay.length}
        disabled={replay.length === 0}
        bind:value={() => thumb, slideTo}
      />
    </div>
    <span class="muted">{words.plyOf(replay.ply, replay.length)}</span>
  </div>
</div>

<style>
  .steps {
    display: grid;
    grid-template-columns: repeat(5, 1fr);
    border-radius: var(--radius);
    background: var(--paper);
  }

  .track {
    display: flex;
    gap: var(--space-2);
    align-items: center;
    padding-right: var(--space-1);
  }

  .slider {
    flex: 1;
    min-width: 0;
  }

  span {
    min-width: 8ch;
    font-size: var(--text-xs);
    font-variant-numeric: tabular-nums;
    text-align: end;
  }
</style>
