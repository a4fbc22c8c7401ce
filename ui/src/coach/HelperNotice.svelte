<!-- A hint or a warning during a game. -->
<script lang="ts">
  import { common } from '../i18n';
  import { Button } from '../kit';
  import Bubble from './Bubble.svelte';
  import type { Helper } from './helper.svelte';
  import Sentences from './Sentences.svelte';
  import { words } from './words';

  let { helper }: { helper: Helper } = $props();

  const { hint, warning, preview } = $derived(helper);
</script>

{#if warning}
  <Bubble title={words.sure} tone="bad">
    <Sentences sentences={warning.sentences} before={warning.before} study={preview} />
    {#if warning.sentences.length === 0}<p>{words.betterExists}</p>{/if}
    {#snippet actions()}
      <Button variant="primary" onclick={() => helper.dismiss()}>{words.thinkAgain}</Button>
      <Button onclick={() => helper.playAnyway()}>{words.playAnyway}</Button>
    {/snippet}
  </Bubble>
{:else if hint && helper.isHintOpen}
  <Bubble tone="good">
    <Sentences sentences={hint.sentences} before={hint.before} study={preview} />
    {#snippet actions()}
      {#if preview.view}
        <Button onclick={() => preview.clear()}>{words.backToGame}</Button>
      {:else}
        <Button variant="quiet" onclick={() => helper.dismiss()}>{common.close}</Button>
      {/if}
    {/snippet}
  </Bubble>
{:else if hint}
  <Bubble title={words.hintPiece} tone="good">
    {#snippet actions()}
      <Button onclick={() => (helper.isHintOpen = true)}>{words.hintMove}</Button>
    {/snippet}
  </Bubble>
{/if}
