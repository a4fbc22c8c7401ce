<!-- A game with its review: the graph, the turning points, and why each move is good or bad. -->
<script lang="ts">
  import CircleHelp from '@lucide/svelte/icons/circle-question-mark';
  import { untrack, type Snippet } from 'svelte';
  import type { Color } from '../generated/Color';
  import type { PlayedMove } from '../generated/PlayedMove';
  import type { ReviewView } from '../generated/ReviewView';
  import { Button, IconButton } from '../kit';
  import { navigate } from '../shell/router.svelte';
  import type { Arrow, Player } from '../table';
  import Answer from './Answer.svelte';
  import Bubble from './Bubble.svelte';
  import CoachTable from './CoachTable.svelte';
  import Graph from './Graph.svelte';
  import Overview from './Overview.svelte';
  import { Question } from './question.svelte';
  import { cutAt, sharedPlies, Study } from './study.svelte';
  import { markOf, numbered } from './verdicts';
  import { words } from './words';

  interface Props {
    title: string;
    review: ReviewView;
    /** The graph so far, until there is a report. */
    sketch?: readonly (number | undefined)[];
    players: Record<Color, Player>;
    reader?: Color | null;
    onleave: () => void;
    /** Shown until there is a report. */
    waiting?: Snippet;
    /** More buttons under the graph. */
    tools?: Snippet;
  }

  // prettier-ignore
  let { title, review, sketch = [], players, reader = null, onleave, waiting, tools }: Props = $props();

  const study = new Study();
  const question = new Question();
  let moves = $state.raw<PlayedMove[]>([]);
  /** The move of the game that is being explained. It stays while its lines are played out. */
  let chosen = $state(0);

  const { line: game, report } = $derived(review);
  const shared = $derived(sharedPlies(study.line, game));
  const isOnGame = $derived(study.ply <= shared && shared === game.moves.length);
  const marks = $derived(report?.verdicts.slice(0, shared).map(markOf) ?? []);

  const told = $derived.by(() => {
    const [move, verdict] = [moves[chosen - 1], report?.verdicts[chosen - 1]];
    if (!move || !verdict) return undefined;
    const sentences = report?.sentences[chosen - 1] ?? [];
    const explanation = { before: cutAt(game, chosen - 1), usi: move.usi, verdict, sentences };
    return { name: numbered(move), explanation };
  });
  const answer = $derived(question.answer ?? told);

  /** What punishes the move on the board, or else the next move of the line being shown. */
  const arrows = $derived.by((): Arrow[] => {
    const fault = told?.explanation.verdict !== 'good' ? told?.explanation : undefined;
    const punishment = fault?.sentences.find(({ line }) => line[0] === fault.usi)?.line[1];
    const usi = isOnGame ? punishment : study.line.moves[study.ply];
    return usi ? [{ usi, tone: isOnGame ? 'bad' : 'hint' }] : [];
  });

  void study
    .show(
      untrack(() => game),
      0,
    )
    .then(() => (moves = study.view?.moves ?? []));

  $effect(() => {
    if (!study.view || !isOnGame) return;
    chosen = study.ply;
    question.forget();
  });

  const goTo = (ply: number) => study.show(game, ply);

  function askWhy() {
    const move = study.view?.moves[study.ply - 1];
    if (move) void question.ask(study.soFar, numbered(move), reader);
  }

  /** A move of the player's own is explained at once, as that is what it was tried for. */
  async function tryMove(usi: string) {
    const isPlayed = await study.play(usi);
    if (isPlayed && !isOnGame) askWhy();
  }

  const analyse = (sfen: string) => navigate(`/analysis?sfen=${encodeURIComponent(sfen)}`);
</script>

{#snippet wayBack()}
  {#if !isOnGame}<Button onclick={() => goTo(chosen)}>{words.backToGame}</Button>{/if}
{/snippet}

{#if study.view}
  {const view = $derived(study.view)}
  <CoachTable
    {view}
    {title}
    {players}
    {onleave}
    {arrows}
    bottom={reader ?? 'black'}
    stepping={study}
    movable="both"
    onmove={tryMove}
    moveMarks={Object.fromEntries(marks.map((mark, index) => [index + 1, mark]))}
  >
    {#snippet panel()}
      <div class="review">
        <div class="answer">
          {#if question.isThinking}
            <Bubble title={words.thinking} />
          {:else if answer}
            <Answer {...answer} {study} actions={wayBack} />
          {:else}
            {@render wayBack()}
          {/if}
        </div>
        {#if report}
          <Overview {report} {moves} ply={chosen} onply={goTo} />
        {:else}
          {@render waiting?.()}
        {/if}
        <Graph
          winRates={report?.winRates ?? sketch}
          verdicts={report?.verdicts ?? []}
          plies={game.moves.length}
          ply={chosen}
          onply={goTo}
        />
        <div class="tools">
          {#if report}{@render tools?.()}{/if}
          <Button variant="quiet" onclick={() => analyse(view.sfen)}>{words.analyse}</Button>
        </div>
      </div>
    {/snippet}
    {#snippet actions()}
      <IconButton
        icon={CircleHelp}
        label={words.why}
        captioned
        disabled={view.ply === 0}
        onclick={askWhy}
      />
    {/snippet}
  </CoachTable>
{/if}

<style>
  .review {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-2);
  }

  .answer {
    display: grid;
  }

  .answer:not(:has(:global(*))) {
    display: none;
  }

  .tools {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    font-size: var(--text-sm);
  }

  /* With room for both, the graph stays put while the answer below it grows and shrinks. */
  @media (min-height: 720px) and (orientation: landscape) {
    .answer,
    .tools {
      order: 1;
    }
  }
</style>
