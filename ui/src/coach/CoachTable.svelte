<!-- A table with a way back: at the head of its panel, or among its actions where room is short. -->
<script lang="ts">
  import ChevronLeft from '@lucide/svelte/icons/chevron-left';
  import ChevronRight from '@lucide/svelte/icons/chevron-right';
  import X from '@lucide/svelte/icons/x';
  import { MediaQuery } from 'svelte/reactivity';
  import { IconButton } from '../kit';
  import { Table } from '../table';
  import type { TableProps } from '../table/props';
  import Heading from './Heading.svelte';
  import type { Study } from './study.svelte';
  import { words } from './words';

  interface Props extends TableProps {
    title: string;
    onleave: () => void;
    /** Adds buttons, keys and swipes that step along its line. */
    stepping?: Study;
  }

  let { onleave, stepping, actions: ownActions, ...table }: Props = $props();

  const isRoomy = new MediaQuery('(min-width: 700px) and (min-height: 560px)');
</script>

<svelte:window onkeydown={(event) => stepping?.stepByKey(event)} />

{#snippet header()}<Heading title={table.title} onback={onleave} />{/snippet}

<Table
  onswipe={stepping && ((by) => stepping?.step(by))}
  onply={stepping && ((ply) => stepping?.goTo(ply))}
  {...table}
  header={isRoomy.current ? header : undefined}
>
  {#snippet actions()}
    {#if !isRoomy.current}<IconButton
        icon={X}
        label={words.leave}
        captioned
        onclick={onleave}
      />{/if}
    {#if stepping}
      <IconButton
        icon={ChevronLeft}
        label={words.previous}
        captioned
        onclick={() => stepping?.step(-1)}
      />
      <IconButton
        icon={ChevronRight}
        label={words.next}
        captioned
        onclick={() => stepping?.step(1)}
      />
    {/if}
    {@render ownActions?.()}
  {/snippet}
</Table>
