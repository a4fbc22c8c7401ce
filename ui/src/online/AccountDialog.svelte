<script lang="ts">
  import { untrack } from 'svelte';
  import type { Lobby } from '../generated/Lobby';
  import { TextField } from '../kit';
  import { loadLobby, openAccount, signIn } from './api';
  import FormDialog from './FormDialog.svelte';
  import { words as shared } from './table/words';
  import { words } from './words';

  interface Props {
    purpose: 'open_account' | 'sign_in';
    server: string;
    name: string | null;
    ondone: (lobby: Lobby) => void;
    onclose: () => void;
  }

  let { purpose, server, name: lastName, ondone, onclose }: Props = $props();

  let name = $state(untrack(() => lastName) ?? '');
  let password = $state('');

  const isNew = $derived(purpose === 'open_account');
  const title = $derived(isNew ? words.openAccount : words.signIn);

  async function submit() {
    const credentials = { name, password };
    ondone(await (isNew ? openAccount(credentials).then(loadLobby) : signIn(server, credentials)));
  }
</script>

<FormDialog {title} action={title} onsubmit={submit} {onclose}>
  <p class="muted">{isNew ? words.accountExplained : words.signInExplained}</p>
  <TextField name="name" label={shared.yourName} autocomplete="username" bind:value={name} />
  <TextField
    name="password"
    type="password"
    autocomplete={isNew ? 'new-password' : 'current-password'}
    label={words.password}
    hint={[isNew && words.passwordHint, server.startsWith('http:') && words.unencrypted]
      .filter(Boolean)
      .join(' ')}
    bind:value={password}
  />
</FormDialog>
