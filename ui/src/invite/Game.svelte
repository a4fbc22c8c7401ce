<script lang="ts">
  import { onMount, untrack } from 'svelte';
  import { isYourTurn } from '../online/table/describe';
  import OnlineTable from '../online/table/OnlineTable.svelte';
  import { words } from '../online/table/words';
  import { BrowserGame } from './game.svelte';

  let { code, onrematch }: { code: string; onrematch: (code: string) => void } = $props();

  const game = new BrowserGame(untrack(() => code));
  onMount(() => game.attend());

  $effect(() => {
    document.title =
      game.shown && isYourTurn(game.shown.board) ? `${words.yourMove} · Komadai` : 'Komadai';
  });
</script>

{#if game.shown}
  <OnlineTable
    {...game.shown}
    connection={game.connection}
    sending={game.pending !== null}
    onaction={(action) => game.act(action)}
    {onrematch}
  />
{:else}
  <p class="muted" role="status">{words[game.connection]}</p>
{/if}

<style>
  p {
    padding: var(--space-6) var(--space-4);
    text-align: center;
  }
</style>
