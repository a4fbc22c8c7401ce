<!-- The state of play, unless the state of the connection matters more. -->
<script lang="ts">
  import Wifi from '@lucide/svelte/icons/wifi';
  import WifiOff from '@lucide/svelte/icons/wifi-off';
  import type { BoardConnection } from '../../generated/BoardConnection';
  import { words } from './words';

  interface Props {
    connection: BoardConnection;
    sending: boolean;
    standing: string;
    /** The board's code and terms, shown where there is room. */
    about: string;
  }

  let { connection, sending, standing, about }: Props = $props();

  const isCutOff = $derived(connection === 'reconnecting' || connection === 'gone');
  const Picture = $derived(isCutOff ? WifiOff : Wifi);
  const trouble = $derived(
    connection === 'reconnecting' && sending ? words.unsent : words[connection],
  );
</script>

<div class={['line', connection]} data-connection={connection}>
  <span>{isCutOff ? '' : standing}<span role="status">{isCutOff ? trouble : ''}</span></span>
  <span class="signal" title={words[connection]}>
    <Picture size={16} role="img" aria-label={words[connection]} aria-hidden={isCutOff} />
  </span>
</div>
<p class="about muted">{about}</p>

<style>
  .line {
    display: flex;
    gap: var(--space-2);
    align-items: center;
    justify-content: space-between;
    overflow-wrap: anywhere;
  }

  .signal {
    display: flex;
  }

  .connected .signal {
    color: var(--good);
  }

  .connecting .signal {
    color: var(--ink-soft);
  }

  .reconnecting,
  .gone {
    color: var(--danger);
  }

  .about {
    font-size: var(--text-sm);
    font-weight: 400;
  }

  @media (max-height: 740px) {
    .about {
      display: none;
    }
  }
</style>
