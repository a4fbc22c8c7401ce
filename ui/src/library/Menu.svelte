<!-- A dialog of things to do. -->
<script lang="ts" module>
  import type { Icon } from '../kit';

  export interface MenuItem {
    icon: Icon;
    label: string;
    danger?: boolean;
    run: () => unknown;
  }
</script>

<script lang="ts">
  import type { Snippet } from 'svelte';
  import { Dialog } from '../kit';

  interface Props {
    title: string;
    /** Those that are false are left out. */
    items: (MenuItem | false)[];
    onclose: () => void;
    children?: Snippet;
  }

  let { title, items, onclose, children }: Props = $props();

  function choose(item: MenuItem) {
    onclose();
    item.run();
  }
</script>

<Dialog {title} {onclose}>
  {@render children?.()}
  <div>
    {#each items.filter((item) => item !== false) as item (item.label)}
      <button type="button" class={{ danger: item.danger }} onclick={() => choose(item)}>
        <item.icon size={20} strokeWidth={1.8} />{item.label}
      </button>
    {/each}
  </div>
</Dialog>

<style>
  div {
    display: grid;
    margin-inline: calc(-1 * var(--space-2));
  }

  button {
    display: flex;
    gap: var(--space-3);
    align-items: center;
    min-height: var(--target);
    padding-inline: var(--space-2);
    border-radius: var(--radius);
    text-align: start;
  }

  .danger {
    color: var(--danger);
  }

  @media (hover: hover) {
    button:hover {
      background: var(--hover);
    }
  }
</style>
