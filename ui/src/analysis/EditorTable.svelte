<!-- Sets up any position, and says why it is not legal for as long as it is not. -->
<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import { COLORS, isHandSpot, kindOfLetter, pieceAt, type Spot } from '../board/spots';
  import CoachTable from '../coach/CoachTable.svelte';
  import { describeCoachError, report } from '../coach/errors';
  import type { Color } from '../generated/Color';
  import type { Diagram } from '../generated/Diagram';
  import type { DiagramEdit } from '../generated/DiagramEdit';
  import type { DiagramSpot } from '../generated/DiagramSpot';
  import { common, shogi } from '../i18n';
  import { Button, IconButton, Notice, Segmented, TextField } from '../kit';
  import { viewOfDiagram, type Editor } from '../table';
  import { readDiagram } from './api';
  import Palette, { type Tool } from './Palette.svelte';
  import { describeProblem, words } from './words';

  interface Props {
    first: Diagram;
    ondone: (sfen: string) => void;
    oncancel: () => void;
  }

  let { first, ondone, oncancel }: Props = $props();

  const EMPTY_BOARD = '9/9/9/9/9/9/9/9/9 b - 1';

  let diagram = $derived(first);
  let typed = $derived(first.sfen);
  let typingError = $state<string>();
  let tool = $state<Tool>(null);
  let owner = $state<Color>('black');
  /** Each change is made to the diagram that the one before it left. */
  let changes: Promise<unknown> = Promise.resolve();

  const view = $derived(viewOfDiagram(diagram.sfen));
  const sides = $derived(COLORS.map((value) => ({ value, label: shogi.side[value] })));
  const advice = $derived(
    tool === null ? words.howToEdit : tool === 'eraser' ? words.howToRemove : words.howToAdd,
  );

  function change(edit: DiagramEdit | null, sfen?: string) {
    changes = changes.then(async () => {
      diagram = (await readDiagram(sfen ?? diagram.sfen, edit).catch(report)) ?? diagram;
      [typed, typingError] = [diagram.sfen, undefined];
    });
  }

  function type(text: string) {
    typed = text;
    changes = changes.then(() =>
      readDiagram(text).then(
        (read) => ([diagram, typingError] = [read, undefined]),
        (error) => (typingError = describeCoachError(error)),
      ),
    );
  }

  function spotOf(spot: Spot): DiagramSpot {
    if (!isHandSpot(spot)) return spot;
    const [color, letter = ''] = spot.split('-');
    return { color: color as Color, kind: kindOfLetter(letter) ?? 'pawn' };
  }

  const editor: Editor = {
    onmove: (from, to) => change({ kind: 'carry', from: spotOf(from), to: spotOf(to) }),
    onpress(spot) {
      if (tool === 'eraser') change({ kind: 'remove', from: spotOf(spot) });
      else if (pieceAt(view, spot) && !isHandSpot(spot))
        change({ kind: 'turn_over', square: spot });
      else if (tool) change({ kind: 'add', piece: { color: owner, kind: tool }, to: spotOf(spot) });
    },
  };
</script>

<CoachTable
  {view}
  title={words.editor}
  onleave={oncancel}
  {editor}
  hideMoves
  highlights={diagram.problem?.code === 'dead_piece'
    ? [{ square: diagram.problem.square, tone: 'bad' }]
    : []}
>
  {#snippet notice()}
    {#if diagram.problem}<Notice tone="error">{describeProblem(diagram.problem)}</Notice>{/if}
  {/snippet}
  {#snippet panel()}
    <Palette bind:tool color={owner} />
    <p class="muted">{advice}</p>
    <div class="pair">
      <Segmented label={words.owner} options={sides} bind:value={owner} />
      <Segmented
        label={words.toMove}
        options={sides}
        value={view.turn}
        onchange={(to) => change({ kind: 'give_turn', to })}
      />
      <Button onclick={() => change(null, 'startpos')}>{words.usualStart}</Button>
      <Button onclick={() => change(null, EMPTY_BOARD)}>{words.clear}</Button>
    </div>
    <TextField
      name="sfen"
      label="SFEN"
      hint={words.sfenHint}
      error={typingError}
      spellcheck={false}
      autocapitalize="off"
      bind:value={() => typed, type}
    />
  {/snippet}
  {#snippet actions()}
    <IconButton
      icon={Check}
      label={common.done}
      captioned
      disabled={diagram.problem !== null}
      onclick={() => changes.then(() => ondone(diagram.sfen))}
    />
  {/snippet}
</CoachTable>

<style>
  p {
    font-size: var(--text-xs);
  }

  .pair {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(9rem, 1fr));
    gap: var(--space-2);
  }
</style>
