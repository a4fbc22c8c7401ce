<!-- A table with a way back: at the head of its panel, or among its actions where room is short. -->
<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import { MediaQuery } from 'svelte/reactivity';
  import { common } from '../i18n';
  import { IconButton } from '../kit';
  import { StepButtons, Table } from '../table';
  import type { TableProps } from '../table/props';
  import Heading from './Heading.svelte';
  import type { Study } from './study.svelte';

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
    {#if !isRoomy.current}
      <IconButton icon={X} label={common.close} captioned onclick={onleave} />
    {/if}
    {#if stepping}<StepButtons onstep={(by) => stepping?.step(by)} />{/if}
    {@render ownActions?.()}
  {/snippet}
</Table>
