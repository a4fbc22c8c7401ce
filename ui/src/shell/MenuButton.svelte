<!-- For a table's row of actions. It shows only where the board leaves no room for navigation. -->
<script lang="ts">
  import Menu from '@lucide/svelte/icons/menu';
  import { Dialog, IconButton } from '../kit';
  import Navigation from './Navigation.svelte';
  import { boardNeedsEdge } from './room';
  import { words } from './words';

  let open = $state(false);
</script>

{#if boardNeedsEdge()}
  <IconButton icon={Menu} label={words.menu} captioned onclick={() => (open = true)} />
{/if}

{#if open}
  <Dialog title={words.menu} onclose={() => (open = false)}><Navigation shape="list" /></Dialog>
{/if}
