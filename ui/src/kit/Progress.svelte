<script lang="ts">
  interface Props {
    label: string;
    /** From 0 to 1. Without it the bar shows only that work is under way. */
    value?: number;
  }

  let { label, value }: Props = $props();
  const percent = $derived(value === undefined ? undefined : Math.round(value * 100));
</script>

<div class="track" role="progressbar" aria-label={label} aria-valuenow={percent}>
  <div class={['bar', { endless: percent === undefined }]} style:width="{percent ?? 30}%"></div>
</div>

<style>
  .track {
    height: 6px;
    overflow: hidden;
    border-radius: 3px;
    background: var(--line);
  }

  .bar {
    height: 100%;
    border-radius: inherit;
    background: var(--accent);
  }

  .endless {
    animation: sweep 1.2s ease-in-out infinite alternate;
  }

  @keyframes sweep {
    to {
      translate: 233% 0;
    }
  }
</style>
