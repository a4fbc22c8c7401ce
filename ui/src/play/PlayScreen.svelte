<script lang="ts">
  import { onMount } from 'svelte';
  import { common } from '../i18n';
  import { Button, Notice, Page } from '../kit';
  import { Game } from './game.svelte';
  import GameTable from './GameTable.svelte';
  import { words } from './words';

  const game = new Game();
  onMount(() => game.attend());
</script>

{#snippet trouble()}
  <Notice tone="error">
    <p>{game.trouble}</p>
    <Button onclick={() => game.open()}>{common.retry}</Button>
  </Notice>
{/snippet}

{#if game.view}
  <GameTable {game} view={game.view} {trouble} />
{:else if game.trouble}
  <Page title={words.play}>{@render trouble()}</Page>
{/if}
