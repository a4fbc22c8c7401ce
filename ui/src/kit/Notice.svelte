<!-- A message that stays in the page, with room for a button or two. -->
<script lang="ts">
  import CircleAlert from '@lucide/svelte/icons/circle-alert';
  import Info from '@lucide/svelte/icons/info';
  import type { Snippet } from 'svelte';

  let { tone = 'info', children }: { tone?: 'info' | 'error'; children: Snippet } = $props();
  const Picture = $derived(tone === 'error' ? CircleAlert : Info);
</script>

<div class="notice {tone}" role={tone === 'error' ? 'alert' : 'status'}>
  <Picture size={20} />
  <div class="text">{@render children()}</div>
</div>

<style>
  .notice {
    display: flex;
    gap: var(--space-3);
    padding: var(--space-3);
    border-radius: var(--radius);
    background: var(--accent-soft);
    color: var(--accent);
    font-size: var(--text-sm);
  }

  .error {
    background: var(--danger-soft);
    color: var(--danger);
  }

  .text {
    flex: 1;
    min-width: 0;
    color: var(--ink);
    overflow-wrap: anywhere;
  }
</style>
