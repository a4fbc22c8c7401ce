<!-- What a list shows when it has nothing, with the buttons that would fill it. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Icon } from './icon';

  interface Props {
    icon: Icon;
    title: string;
    message?: string;
    children?: Snippet;
  }

  let { icon: Picture, title, message, children }: Props = $props();
</script>

<div class="empty">
  <span class="picture"><Picture size={28} strokeWidth={1.6} /></span>
  <h2>{title}</h2>
  {#if message}<p class="muted">{message}</p>{/if}
  {@render children?.()}
</div>

<style>
  .empty {
    display: grid;
    gap: var(--space-3);
    justify-items: center;
    max-width: 26rem;
    margin: 0 auto;
    padding: var(--space-6) var(--space-4);
    text-align: center;
  }

  .picture {
    display: grid;
    place-items: center;
    width: 64px;
    height: 64px;
    border-radius: 50%;
    background: var(--accent-soft);
    color: var(--accent);
  }
</style>
