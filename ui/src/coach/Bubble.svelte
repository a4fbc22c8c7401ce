<!-- Something that the coach says, in a table's panel. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  interface Props {
    title?: string;
    tone?: 'good' | 'warning' | 'bad' | 'plain';
    children?: Snippet;
    actions?: Snippet;
  }

  let { title, tone = 'plain', children, actions }: Props = $props();
</script>

<section class={tone} data-bubble={tone}>
  {#if title}<h2 aria-live="polite">{title}</h2>{/if}
  {@render children?.()}
  {#if actions}<div class="actions">{@render actions()}</div>{/if}
</section>

<style>
  section {
    display: grid;
    gap: var(--space-1);
    padding: var(--space-2) var(--space-3);
    border-left: 3px solid var(--tone, var(--line));
    border-radius: var(--radius);
    background: var(--paper);
    font-size: var(--text-sm);
  }

  .good {
    --tone: var(--good);
  }

  .warning {
    --tone: var(--warning);
  }

  .bad {
    --tone: var(--danger);
  }

  h2 {
    font-size: var(--text-sm);
    font-weight: 700;
  }

  .actions {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-2);
  }

  .actions:not(:has(:global(*))) {
    display: none;
  }

  .actions > :global(*) {
    flex: 1 1 auto;
    margin-top: var(--space-1);
  }
</style>
