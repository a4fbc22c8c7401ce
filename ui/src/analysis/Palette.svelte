<script lang="ts" module>
  import type { PieceKind } from '../generated/PieceKind';

  export type Tool = PieceKind | 'eraser' | null;
</script>

<!-- The box of spare pieces, and the eraser. Pressing the chosen one again puts it down. -->
<script lang="ts">
  import Eraser from '@lucide/svelte/icons/eraser';
  import { HAND_KINDS } from '../board/spots';
  import type { Color } from '../generated/Color';
  import { shogi } from '../i18n';
  import { PiecePicture } from '../table';
  import { words } from './words';

  let { tool = $bindable(), color }: { tool: Tool; color: Color } = $props();

  const TOOLS = ['king', ...HAND_KINDS, 'eraser'] as const;
</script>

<div>
  {#each TOOLS as each (each)}
    <button
      type="button"
      aria-label={each === 'eraser' ? words.remove : words.add(shogi.piece[each])}
      aria-pressed={tool === each}
      onclick={() => (tool = tool === each ? null : each)}
    >
      {#if each === 'eraser'}<Eraser size={20} />{:else}<PiecePicture
          kind={each}
          {color}
          size={34}
        />{/if}
    </button>
  {/each}
</div>

<style>
  div {
    display: grid;
    grid-template-columns: repeat(5, 1fr);
  }

  button {
    display: grid;
    place-items: center;
    min-height: var(--target);
    padding: 0;
    border: 0;
    border-radius: var(--radius);
    background: none;
    color: inherit;
    cursor: pointer;
  }

  button[aria-pressed='true'] {
    background: var(--accent-soft);
    box-shadow: inset 0 0 0 2px var(--accent);
  }
</style>
