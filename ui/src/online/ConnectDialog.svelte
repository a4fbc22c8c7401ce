<!-- The first step on a server, somebody's or this device's own: a name, or an account. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { Lobby } from '../generated/Lobby';
  import { Switch, TextField } from '../kit';
  import { chooseServer, DEVICE, host, signIn } from './api';
  import FormDialog from './FormDialog.svelte';
  import { words as shared } from './table/words';
  import { words } from './words';

  interface Props {
    way: 'server' | 'host';
    lobby: Lobby;
    ondone: (lobby: Lobby) => void;
    onclose: () => void;
  }

  let { way, lobby, ondone, onclose }: Props = $props();

  const last = untrack(() => lobby);
  let address = $state(last.server === DEVICE ? '' : (last.server ?? ''));
  let name = $state(last.name ?? '');
  let hasAccount = $state(false);
  let password = $state('');

  function connect(): Promise<Lobby> {
    if (way === 'host') return host(name);
    return hasAccount ? signIn(address, { name, password }) : chooseServer(address, name);
  }
</script>

<FormDialog
  title={words.ways[way].title}
  action={way === 'host' ? words.startHosting : words.connect}
  onsubmit={() => connect().then(ondone)}
  {onclose}
>
  {#if way === 'host'}
    <p class="muted">{words.hostingExplained}</p>
  {:else}
    <TextField
      name="address"
      label={words.address}
      hint={words.addressHint}
      inputmode="url"
      autocapitalize="off"
      spellcheck="false"
      bind:value={address}
    />
  {/if}
  <TextField name="name" label={shared.yourName} autocomplete="nickname" bind:value={name} />
  {#if way === 'server'}
    <Switch label={words.haveAccount} bind:checked={hasAccount} />
    {#if hasAccount}
      <TextField
        name="password"
        type="password"
        autocomplete="current-password"
        label={words.password}
        bind:value={password}
      />
    {/if}
  {/if}
</FormDialog>
