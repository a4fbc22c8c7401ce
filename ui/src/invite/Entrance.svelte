<!-- Says who invites and on what terms. The seat is taken only when the visitor asks for it. -->
<script lang="ts">
  import type { Invitation } from '../generated/Invitation';
  import { common } from '../i18n';
  import { Button, Card, Notice, TextField } from '../kit';
  import { Attempt } from '../online/table/attempt.svelte';
  import { isFull } from '../online/table/describe';
  import InvitationSummary from '../online/table/InvitationSummary.svelte';
  import { words as shared } from '../online/table/words';
  import { PiecePicture } from '../table';
  import {
    appLink,
    becomeGuest,
    codeInAddress,
    describeFailure,
    isKnown,
    joinBoard,
    loadBoard,
    loadInvitation,
  } from './server';
  import { words } from './words';

  let { onenter }: { onenter: (code: string) => void } = $props();

  let invitation = $state.raw<Invitation>();
  let needsName = $state(true);
  let name = $state('');
  const attempt = new Attempt(describeFailure);

  const hasRoom = $derived(invitation && !isFull(invitation) && !invitation.outcome);

  /** A player who comes back goes straight to the game. */
  async function load() {
    const board = isKnown() ? await loadBoard(codeInAddress()).catch(() => null) : null;
    if (board && (board.you || isFull(board))) return onenter(board.code);
    invitation = await loadInvitation(codeInAddress());
    needsName = !isKnown();
  }

  async function enter({ code }: Invitation) {
    try {
      if (!isKnown()) await becomeGuest(name);
      if (hasRoom) await joinBoard(code);
      onenter(code);
    } catch (error) {
      // Somebody else may have taken the seat meanwhile.
      await load().catch(() => {});
      throw error;
    }
  }

  function submit(event: SubmitEvent) {
    event.preventDefault();
    const invited = invitation;
    void attempt.run(() => (invited ? enter(invited) : load()));
  }

  void attempt.run(load);
</script>

<div class="entrance">
  <form onsubmit={submit} novalidate>
    <header>
      <PiecePicture kind="king" color="black" size={64} />
      <div>
        <h1>Komadai</h1>
        <p class="muted">{words.tagline}</p>
      </div>
    </header>
    {#if invitation}
      <Card>
        <InvitationSummary {invitation} />
        {#if needsName}
          <TextField
            name="name"
            label={shared.yourName}
            autocomplete="nickname"
            enterkeyhint="go"
            bind:value={name}
          />
        {/if}
        {#if attempt.error}<Notice tone="error">{attempt.error}</Notice>{/if}
        <Button variant="primary" type="submit" wide disabled={attempt.busy}>
          {hasRoom ? shared.join : shared.watch}
        </Button>
      </Card>
      <a href={appLink(invitation.code)}>{words.openInApp}</a>
    {:else if attempt.error}
      <Notice tone="error">{attempt.error}</Notice>
      <Button type="submit">{common.retry}</Button>
    {/if}
  </form>
</div>

<style>
  .entrance {
    display: grid;
    height: 100%;
    padding: var(--space-4);
    overflow-y: auto;
  }

  form {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-4);
    width: min(100%, 27rem);
    margin: auto;
  }

  header {
    display: flex;
    gap: var(--space-3);
    align-items: center;
    justify-content: center;
  }

  a {
    justify-self: center;
    padding: var(--space-3);
  }
</style>
