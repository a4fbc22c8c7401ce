<!-- What an invite link opens: the invitation, then the game. -->
<script lang="ts">
  import { Toasts } from '../kit';
  import Entrance from './Entrance.svelte';
  import Game from './Game.svelte';

  /** The code of the board on the table, once the visitor has come in. */
  let code = $state<string>();

  function show(next: string) {
    history.replaceState(history.state, '', next);
    code = next;
  }
</script>

<main>
  {#if code}
    {#key code}<Game {code} onrematch={show} />{/key}
  {:else}
    <Entrance onenter={show} />
  {/if}
</main>
<Toasts />

<style>
  main {
    height: 100%;
    padding: env(safe-area-inset-top) env(safe-area-inset-right) env(safe-area-inset-bottom)
      env(safe-area-inset-left);
  }
</style>
