<script lang="ts">
  import LogIn from '@lucide/svelte/icons/log-in';
  import Plus from '@lucide/svelte/icons/plus';
  import { onMount } from 'svelte';
  import type { Lobby } from '../generated/Lobby';
  import { common } from '../i18n';
  import { Button, Dialog, Notice, Page } from '../kit';
  import { navigate } from '../shell/router.svelte';
  import AccountDialog from './AccountDialog.svelte';
  import { host } from './api';
  import BoardList from './BoardList.svelte';
  import ConnectDialog from './ConnectDialog.svelte';
  import { report } from './errors';
  import JoinDialog from './JoinDialog.svelte';
  import Leaderboard from './Leaderboard.svelte';
  import { LobbyState } from './lobby.svelte';
  import NewBoardDialog from './NewBoardDialog.svelte';
  import PlayerCard from './PlayerCard.svelte';
  import ServerCard from './ServerCard.svelte';
  import WaysIn from './WaysIn.svelte';
  import { words } from './words';

  /** `invite` is a link that opened the app. */
  let { invite }: { invite?: string } = $props();

  const online = new LobbyState();
  onMount(() => online.attend());

  let dialog = $state<
    'create' | 'join' | 'ways' | 'server' | 'host' | 'open_account' | 'sign_in'
  >();
  let link = $state<string>();
  const close = () => (dialog = undefined);

  // The link leaves the address at once, so that going back does not ask again.
  $effect(() => {
    if (!invite) return;
    link = invite;
    navigate('/online', { replace: true });
  });

  function changed(lobby: Lobby) {
    close();
    online.restart(lobby);
  }
</script>

{#if online.lobby}
  {const lobby = $derived(online.lobby)}
  <Page title={words.online} wide={lobby.isKnown}>
    {#if lobby.isKnown && lobby.server}
      <div class="columns">
        <div class="column">
          {#if online.isPaused}
            <Notice>
              <p>{words.paused}</p>
              <Button
                variant="primary"
                onclick={() => host(lobby.name ?? '').then(changed, report)}
              >
                {words.hostAgain}
              </Button>
            </Notice>
          {:else if online.trouble}
            <Notice tone="error">
              <p>{online.trouble}</p>
              <Button onclick={() => online.refresh()}>{common.retry}</Button>
            </Notice>
          {/if}
          <div class="buttons">
            <Button
              variant="primary"
              icon={Plus}
              disabled={online.isPaused}
              onclick={() => (dialog = 'create')}
            >
              {words.create}
            </Button>
            <Button icon={LogIn} onclick={() => (dialog = 'join')}>{words.joinOrWatch}</Button>
          </div>
          <BoardList boards={lobby.boards} server={lobby.server} onforget={() => online.load()} />
          <ServerCard
            server={lobby.server}
            hosting={lobby.hosting}
            onchange={() => (dialog = 'ways')}
            onstop={changed}
          />
        </div>
        <div class="column">
          {#if online.profile}
            <PlayerCard
              profile={online.profile}
              onaccount={(purpose) => (dialog = purpose)}
              onsignout={changed}
            />
            <Leaderboard standings={online.standings} />
          {/if}
        </div>
      </div>
    {:else}
      <p class="muted">{words.welcome}</p>
      <WaysIn onchoose={(way) => (dialog = way)} withJoining />
      {#if lobby.boards.length > 0}
        <BoardList boards={lobby.boards} onforget={() => online.load()} />
      {/if}
    {/if}
  </Page>

  {#if link}
    {#key link}<JoinDialog {link} name={lobby.name} onclose={() => (link = undefined)} />{/key}
  {:else if dialog === 'create'}
    <NewBoardDialog onclose={close} />
  {:else if dialog === 'join'}
    <JoinDialog name={lobby.name} onclose={close} />
  {:else if dialog === 'ways'}
    <Dialog title={words.changeServer} onclose={close}>
      <WaysIn onchoose={(way) => (dialog = way)} />
    </Dialog>
  {:else if dialog === 'server' || dialog === 'host'}
    <ConnectDialog way={dialog} {lobby} ondone={changed} onclose={close} />
  {:else if dialog && lobby.server}
    <AccountDialog
      purpose={dialog}
      server={lobby.server}
      name={lobby.name}
      ondone={changed}
      onclose={close}
    />
  {/if}
{/if}

<style>
  .columns,
  .column {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-4);
    align-content: start;
  }

  @media (min-width: 56rem) {
    .columns {
      grid-template-columns: minmax(0, 3fr) minmax(0, 2fr);
    }
  }

  .buttons {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-2);
  }

  .buttons > :global(*) {
    flex: auto;
  }
</style>
