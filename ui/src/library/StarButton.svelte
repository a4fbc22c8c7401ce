<script lang="ts">
  import Star from '@lucide/svelte/icons/star';
  import { IconButton } from '../kit';
  import { words } from './words';

  let { starred, onchange }: { starred: boolean; onchange: (starred: boolean) => unknown } =
    $props();
</script>

<span class={{ starred }}>
  <IconButton icon={Star} label={words.star} pressed={starred} onclick={() => onchange(!starred)} />
</span>

<style>
  span {
    display: contents;
  }

  .starred :global(button[aria-pressed]) {
    background-color: transparent;
    color: var(--warning);
  }

  .starred :global(svg) {
    fill: currentColor;
  }
</style>
