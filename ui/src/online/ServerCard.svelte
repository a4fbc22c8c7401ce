<script lang="ts">
  import type { Lobby } from '../generated/Lobby';
  import { Button, Card, Confirm } from '../kit';
  import { stopHosting } from './api';
  import { report } from './errors';
  import { describeServer } from './places';
  import { words } from './words';

  interface Props {
    server: string;
    /** Where friends reach this device, while it hosts. */
    hosting: string | null;
    onchange: () => void;
    onstop: (lobby: Lobby) => void;
  }

  let { server, hosting, onchange, onstop }: Props = $props();
  let stopping = $state(false);
</script>

<Card>
  <div class="row">
    <p><span class="muted">{words.server}</span><strong>{describeServer(server)}</strong></p>
    <Button onclick={onchange}>{words.change}</Button>
  </div>
  {#if hosting}
    <div class="row">
      <p>
        <span class="muted">{words.friendsEnter}</span><strong data-hosting>
          {describeServer(hosting)}
        </strong>
      </p>
      <Button onclick={() => (stopping = true)}>{words.stopHosting}</Button>
    </div>
  {/if}
</Card>

{#if stopping}
  <Confirm
    title={words.stopHostingTitle}
    message={words.stopHostingMessage}
    action={words.stopHosting}
    onconfirm={() => stopHosting().then(onstop, report)}
    onclose={() => (stopping = false)}
  />
{/if}

<style>
  .row {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-2);
    align-items: center;
    justify-content: space-between;
  }

  p {
    display: grid;
  }

  .muted {
    font-size: var(--text-sm);
  }

  strong {
    font-weight: 600;
    overflow-wrap: anywhere;
  }
</style>
