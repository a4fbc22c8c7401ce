<!-- The SFEN of the position on the board, field by field. -->
<script lang="ts">
  import type { BoardView } from '../generated/BoardView';
  import { shogi } from '../i18n';
  import { words } from './words';

  let { view }: { view: BoardView } = $props();

  const fields = $derived.by(() => {
    const [board, turn, hands] = view.sfen.split(' ');
    return [
      [board, words.sfen.board],
      [turn, words.sfen.turn(shogi.side[view.turn])],
      [hands, hands === '-' ? words.sfen.noHands : words.sfen.hands],
      [view.ply + 1, words.sfen.number],
    ];
  });
</script>

<dl data-sfen-fields>
  {#each fields as [text, meaning], index (index)}
    <div>
      <dt><code>{text}</code></dt>
      <dd class="muted">{meaning}</dd>
    </div>
  {/each}
</dl>

<style>
  dl {
    display: grid;
    gap: var(--space-2);
    margin: 0;
    font-size: var(--text-sm);
  }

  code {
    padding: 1px 6px;
    border-radius: 6px;
    background: var(--sunken);
    overflow-wrap: anywhere;
  }

  dd {
    margin: 0;
  }
</style>
