<script lang="ts">
  import { Dialog } from '../kit';
  import { words } from './words';

  let { onclose }: { onclose: () => void } = $props();

  const { keys } = $derived(words);
  const groups: [title: string, lines: [keys: string, action: string][]][] = $derived([
    [
      keys.playing,
      [
        ['G', keys.toBoard],
        ['← ↑ ↓ →', keys.cursor],
        ['Enter Space', keys.choose],
        ['Esc', keys.cancel],
        ['+ =', keys.promotion],
        ['I', keys.explain],
        ['/', keys.type],
        ['← →', keys.replay],
      ],
    ],
    [
      keys.looking,
      [
        ['B', keys.nextBoard],
        ['V', keys.switchView],
        ['F', keys.flip],
        ['M', keys.mute],
        ['?', keys.list],
      ],
    ],
    [
      keys.camera,
      [
        ['[ ]', keys.turn],
        ['{ }', keys.tilt],
        ['+ -', keys.zoom],
        ['0', keys.reset],
      ],
    ],
  ]);
</script>

<Dialog title={keys.title} wide {onclose}>
  <!-- The list may scroll, so the keyboard must be able to reach it. -->
  <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
  <div class="groups" tabindex="0">
    {#each groups as [title, lines] (title)}
      <section>
        <h3>{title}</h3>
        <dl>
          {#each lines as [names, action] (action)}
            <dt>{action}</dt>
            <dd>
              {#each names.split(' ') as name (name)}<kbd>{name}</kbd>{/each}
            </dd>
          {/each}
        </dl>
      </section>
    {/each}
  </div>
</Dialog>

<style>
  .groups {
    columns: 18rem;
    column-gap: var(--space-6);
  }

  section {
    padding-bottom: var(--space-4);
    break-inside: avoid;
  }

  dl {
    display: grid;
    grid-template-columns: 1fr auto;
    gap: var(--space-2);
    align-items: center;
    margin: var(--space-2) 0 0;
    font-size: var(--text-sm);
  }

  dt {
    overflow-wrap: anywhere;
    word-break: keep-all;
  }

  dd {
    display: flex;
    gap: var(--space-1);
    justify-content: flex-end;
    margin: 0;
  }

  kbd {
    min-width: 2em;
    padding: 2px 6px;
    border: 1px solid var(--line);
    border-bottom-width: 2px;
    border-radius: 6px;
    background: var(--paper);
    font: inherit;
    font-size: var(--text-xs);
    font-weight: 600;
    text-align: center;
  }
</style>
