<script lang="ts">
  import type { HTMLButtonAttributes } from 'svelte/elements';
  import type { Icon } from './icon';

  interface Props extends HTMLButtonAttributes {
    icon: Icon;
    label: string;
    /** Prints the label under the icon, as in the table's row of actions. */
    captioned?: boolean;
    pressed?: boolean;
  }

  let { icon: Picture, label, captioned = false, pressed, ...rest }: Props = $props();
</script>

<button
  type="button"
  aria-label={label}
  aria-pressed={pressed}
  title={captioned ? undefined : label}
  {...rest}
>
  <Picture size={20} strokeWidth={1.8} />
  {#if captioned}<span>{label}</span>{/if}
</button>

<style>
  button {
    display: inline-flex;
    flex-direction: column;
    gap: 2px;
    align-items: center;
    justify-content: center;
    min-width: var(--target);
    min-height: var(--target);
    padding: var(--space-1);
    border-radius: var(--radius);
  }

  span {
    color: var(--ink-soft);
    font-size: var(--text-xs);
    font-weight: 500;
    line-height: 1.15;
    white-space: nowrap;
  }

  button[aria-pressed='true'] {
    background: var(--accent-soft);
    color: var(--accent);
  }

  button:disabled {
    opacity: 0.38;
  }

  @media (hover: hover) {
    button:enabled:hover {
      background-image: linear-gradient(var(--hover), var(--hover));
    }
  }
</style>
