<!-- From a code or a link to a seat, or to a place among the watchers. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { FoundBoard } from '../generated/FoundBoard';
  import { Switch, TextField } from '../kit';
  import { navigate } from '../shell/router.svelte';
  import { findBoard, joinBoard, watchBoard } from './api';
  import FormDialog from './FormDialog.svelte';
  import { describeServer, pathOf } from './places';
  import { isFull } from './table/describe';
  import InvitationSummary from './table/InvitationSummary.svelte';
  import { words as shared } from './table/words';
  import { words } from './words';

  interface Props {
    /** A link that opened the app. It is looked up at once, but only the player takes the seat. */
    link?: string;
    name: string | null;
    onclose: () => void;
  }

  let { link, name: lastName, onclose }: Props = $props();

  let typed = $state(untrack(() => link) ?? '');
  let name = $state(untrack(() => lastName) ?? '');
  let found = $state.raw<FoundBoard>();
  let onlyWatching = $state(false);

  const hasRoom = $derived(found && !isFull(found.invitation) && !found.invitation.outcome);
  const joins = $derived(hasRoom && !onlyWatching);

  async function submit() {
    if (found) {
      await (joins ? joinBoard : watchBoard)(found.place, name);
      return navigate(pathOf(found.place));
    }
    const board = await findBoard(typed);
    if (board.hasSeat) navigate(pathOf(board.place));
    else found = board;
  }
</script>

<FormDialog
  title={words.joinOrWatch}
  action={found ? (joins ? shared.join : shared.watch) : words.find}
  onsubmit={submit}
  submitAtOnce={link !== undefined}
  {onclose}
>
  {#if found}
    <InvitationSummary invitation={found.invitation} />
    <p class="muted">{words.onServer(describeServer(found.place.server))}</p>
    {#if !found.isKnown}
      <TextField name="name" label={shared.yourName} autocomplete="nickname" bind:value={name} />
    {/if}
    {#if hasRoom}<Switch label={words.onlyWatch} bind:checked={onlyWatching} />{/if}
  {:else}
    <TextField
      name="invite"
      label={words.codeOrLink}
      placeholder="ABCD-2345"
      autocomplete="off"
      autocapitalize="off"
      spellcheck="false"
      autofocus
      bind:value={typed}
    />
  {/if}
</FormDialog>
