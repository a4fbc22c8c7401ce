<script lang="ts">
  import type { HTMLButtonAttributes } from 'svelte/elements';
  import type { Icon } from './icon';

  interface Props extends HTMLButtonAttributes {
    variant?: 'primary' | 'secondary' | 'quiet' | 'danger';
    icon?: Icon;
    /** Fills the width of its parent. */
    wide?: boolean;
  }

  let { variant = 'secondary', icon: Picture, wide = false, children, ...rest }: Props = $props();
</script>

<button type="button" {...rest} class={[variant, { wide }]}>
  {#if Picture}<Picture size={18} />{/if}
  {@render children?.()}
</button>

<style>
  button {
    display: inline-flex;
    gap: var(--space-2);
    align-items: center;
    justify-content: center;
    min-width: var(--target);
    min-height: var(--target);
    padding: var(--space-1) var(--space-4);
    border: 1px solid transparent;
    border-radius: var(--radius);
    font-size: var(--text-sm);
    font-weight: 600;
    line-height: 1.2;
  }

  .wide {
    width: 100%;
  }

  .primary {
    background: var(--accent);
    color: var(--on-accent);
  }

  .secondary {
    border-color: var(--line);
    background: var(--surface);
  }

  .quiet {
    padding-inline: var(--space-3);
    color: var(--accent);
  }

  .danger {
    background: var(--danger-soft);
    color: var(--danger);
  }

  button:disabled {
    opacity: 0.45;
  }

  @media (hover: hover) {
    button:enabled:hover {
      background-image: linear-gradient(var(--hover), var(--hover));
    }
  }

  button:enabled:active {
    translate: 0 1px;
  }
</style>
