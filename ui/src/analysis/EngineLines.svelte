<!-- The engine's best lines. Pressing one plays its first move. -->
<script lang="ts">
  import { words as coachWords } from '../coach/words';
  import type { EngineLine } from '../generated/EngineLine';
  import { Button, SideMark } from '../kit';
  import { words } from './words';

  interface Props {
    lines: readonly EngineLine[];
    onplay: (usi: string) => void;
    onwhy: (usi: string, name: string) => void;
  }

  let { lines, onplay, onwhy }: Props = $props();
</script>

<ol>
  {#each lines as { winRate, mate, moves: [usi = ''], names: [name = '', ...sequel] }, place (place)}
    <li data-engine-line={usi}>
      <button type="button" title={words.playLine(name)} onclick={() => onplay(usi)}>
        <span class="score">
          {#if mate === null}
            {Math.round(100 * winRate)}%
          {:else}
            <SideMark color={mate > 0 ? 'black' : 'white'} /> {words.mateIn(Math.abs(mate))}
          {/if}
        </span>
        <strong>{name}</strong>
        <span class="muted sequel">
          {#each sequel as move, ply (ply)}<span>{move}</span>{/each}
        </span>
      </button>
      <Button
        variant="quiet"
        aria-label={coachWords.whyMove(name)}
        onclick={() => onwhy(usi, name)}
      >
        {coachWords.why}
      </Button>
    </li>
  {/each}
</ol>

<style>
  /* Room for three lines, so that nothing below jumps as they come and go. */
  ol {
    min-height: calc(3 * var(--target));
    margin: 0;
    padding: 0;
    font-size: var(--text-sm);
    list-style: none;
  }

  li,
  button {
    display: flex;
    align-items: center;
    white-space: nowrap;
  }

  button {
    flex: 1;
    gap: var(--space-2);
    width: 0;
    min-height: var(--target);
    padding: 0 var(--space-1);
    border: 0;
    border-radius: var(--radius);
    background: none;
    color: inherit;
    font: inherit;
    cursor: pointer;
  }

  button:hover {
    background: var(--hover);
  }

  .score {
    padding: 2px 6px;
    border-radius: 6px;
    background: var(--sunken);
    font-variant-numeric: tabular-nums;
  }

  .sequel {
    overflow: hidden;
    text-overflow: ellipsis;
  }

  .sequel > span {
    margin-right: 0.4em;
  }

  /* A tall panel gives each line's sequel two rows of its own. */
  @media (min-width: 1000px) and (min-height: 740px) {
    ol {
      min-height: 14.25rem;
    }

    li {
      align-items: start;
      height: 4.75rem;
    }

    button {
      flex-wrap: wrap;
      row-gap: 0;
      padding-block: var(--space-2) var(--space-1);
    }

    .sequel {
      display: flex;
      flex-wrap: wrap;
      width: 100%;
      max-height: 2lh;
    }
  }
</style>
