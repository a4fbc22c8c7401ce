<!-- One online board in the app. -->
<script lang="ts">
  import ArrowLeft from '@lucide/svelte/icons/arrow-left';
  import Share from '@lucide/svelte/icons/share-2';
  import { onMount, untrack } from 'svelte';
  import { common } from '../i18n';
  import { Button, IconButton, isShortcut, Notice, Page } from '../kit';
  import { findScreen } from '../shell/features';
  import Navigation from '../shell/Navigation.svelte';
  import { navigationFitsPanel } from '../shell/room';
  import { navigate } from '../shell/router.svelte';
  import { OpenBoard } from './board.svelte';
  import ComputerDialog from './ComputerDialog.svelte';
  import InviteDialog from './InviteDialog.svelte';
  import { pathOf } from './places';
  import { isFull } from './table/describe';
  import OnlineTable from './table/OnlineTable.svelte';
  import { words } from './words';

  let { code, server }: { code: string; server: string } = $props();

  const open = new OpenBoard(untrack(() => ({ code, server })));
  onMount(() => open.attend());

  const board = $derived(open.online?.board);
  const isWaiting = $derived(Boolean(board?.you && !board.outcome && !isFull(board)));
  /** The invitation is up for as long as the seat is empty, unless the player puts it away. */
  let dialog = $derived<'invite' | 'computer' | null>(isWaiting ? 'invite' : null);

  const toLobby = () => navigate('/online');

  function stepByKey(event: KeyboardEvent) {
    const by = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (by && isShortcut(event)) void open.step(by);
  }
</script>

<svelte:window onkeydown={stepByKey} />

{#snippet navigation()}<Navigation shape="row" />{/snippet}

{#snippet computerInstead()}
  <Button wide onclick={() => (dialog = 'computer')}>{words.computerInstead}</Button>
{/snippet}

{#if open.online}
  {const online = $derived(open.online)}
  <OnlineTable
    board={online.board}
    view={open.past ?? online.view}
    connection={online.connection}
    sending={online.sending}
    onaction={(action) => open.act(action)}
    onrematch={(next) => navigate(pathOf({ ...open.place, code: next }), { replace: true })}
    onply={(ply) => open.goTo(ply)}
    header={navigationFitsPanel() ? navigation : undefined}
    waiting={computerInstead}
  >
    {#snippet afterwards()}
      {const review = $derived(`/review/${online.game}`)}
      {#if online.game !== null && findScreen(review)}
        <Button onclick={() => navigate(review)}>{words.review}</Button>
      {/if}
    {/snippet}
    {#snippet actions()}
      {#if !navigationFitsPanel()}<IconButton
          icon={ArrowLeft}
          label={words.online}
          captioned
          onclick={toLobby}
        />{/if}
      <IconButton icon={Share} label={words.invite} captioned onclick={() => (dialog = 'invite')} />
    {/snippet}
  </OnlineTable>

  {#if dialog === 'invite'}
    <InviteDialog
      place={open.place}
      waiting={isWaiting ? computerInstead : undefined}
      onclose={() => (dialog = null)}
    />
  {:else if dialog === 'computer'}
    <ComputerDialog {online} onclose={() => (dialog = null)} />
  {/if}
{:else if open.trouble}
  <Page title={words.online} onback={toLobby}>
    <Notice tone="error">
      <p>{open.trouble}</p>
      <Button onclick={() => open.open()}>{common.retry}</Button>
    </Notice>
  </Page>
{/if}
