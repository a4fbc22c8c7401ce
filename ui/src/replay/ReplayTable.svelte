<!-- A saved game on the table. Another screen may add a panel, arrows and marks of its own. -->
<script lang="ts">
  import ArrowLeft from '@lucide/svelte/icons/arrow-left';
  import FileX from '@lucide/svelte/icons/file-x';
  import type { Snippet } from 'svelte';
  import { MediaQuery } from 'svelte/reactivity';
  import type { ReplayView } from '../generated/ReplayView';
  import { common } from '../i18n';
  import { Button, Empty, IconButton, isShortcut } from '../kit';
  import { setStarred } from '../library/actions';
  import { circumstancesOf, nameOf } from '../library/describe';
  import { describeLibraryError } from '../library/errors';
  import StarButton from '../library/StarButton.svelte';
  import { words as libraryWords } from '../library/words';
  import { navigate } from '../shell/router.svelte';
  import { StepButtons, Table, type Arrow, type Highlight, type MoveMark } from '../table';
  import Notes from './Notes.svelte';
  import { END, type Replay } from './replay.svelte';
  import Tools from './Tools.svelte';
  import Transport from './Transport.svelte';
  import { words } from './words';

  interface Props {
    replay: Replay;
    title?: string;
    arrows?: readonly Arrow[];
    highlights?: readonly Highlight[];
    /** By ply. They take the place of the marks for comments and variations. */
    moveMarks?: Record<number, MoveMark | undefined>;
    /** Shown above the comments. */
    panel?: Snippet;
  }

  let { replay, title, arrows, highlights, moveMarks, panel: ownPanel }: Props = $props();

  /** A phone has room for one row of buttons, so that row must do the stepping. */
  const small = new MediaQuery('(orientation: portrait), (max-width: 900px), (max-height: 600px)');
  const isCompact = $derived(small.current);

  const toLibrary = () => navigate('/library');

  function marksOf({ commented, branching }: ReplayView): Record<number, MoveMark | undefined> {
    const marks: Record<number, MoveMark> = {};
    for (const ply of commented) marks[ply] = { sign: '…', label: words.hasComment };
    for (const ply of branching) {
      marks[ply] = { sign: `${marks[ply]?.sign ?? ''}↳`, label: words.hasVariation };
    }
    return { ...marks, ...moveMarks };
  }

  function onkeydown(event: KeyboardEvent) {
    const keys: Record<string, (() => void) | undefined> = {
      ArrowLeft: () => replay.step(-1),
      ArrowRight: () => replay.step(1),
      ArrowUp: () => replay.step(-1),
      ArrowDown: () => replay.step(1),
      Home: () => replay.goTo(0),
      End: () => replay.goTo(END),
      ' ': event.target === document.body ? () => replay.toggleAutoplay() : undefined,
    };
    const act = isShortcut(event) ? keys[event.key] : undefined;
    if (act) event.preventDefault();
    act?.();
  }

  $effect(() => {
    const shown = replay;
    return () => shown.pause();
  });
</script>

<svelte:window {onkeydown} />

{#if replay.view}
  {const view = $derived(replay.view)}
  {const game = $derived(view.game)}
  {const bottom = $derived(game.player ?? 'black')}

  {#snippet header()}
    <IconButton icon={ArrowLeft} label={libraryWords.library} onclick={toLibrary} />
    <div class="heading">
      <h2><bdi>{title ?? game.event ?? words.replay}</bdi></h2>
      <p class="muted">{circumstancesOf({ ...game, event: null }).join(' · ')}</p>
    </div>
    <StarButton
      starred={game.starred}
      onchange={(starred) => setStarred(game.id, starred).then(() => replay.refresh())}
    />
  {/snippet}

  <Table
    view={view.board}
    title={title ?? words.replay}
    players={{ black: { name: nameOf(game, 'black') }, white: { name: nameOf(game, 'white') } }}
    {bottom}
    movable="both"
    onmove={(usi) => replay.play(usi)}
    onswipe={(step) => replay.step(step)}
    onply={(ply) => replay.goTo(ply)}
    moveMarks={marksOf(view)}
    {arrows}
    {highlights}
    header={isCompact ? undefined : header}
  >
    {#snippet panel()}
      {#if !isCompact}<Transport {replay} />{/if}
      {@render ownPanel?.()}
      <Notes {replay} {view} steady={!isCompact && !ownPanel} />
      {#if isCompact}<Transport {replay} compact />{/if}
    {/snippet}
    {#snippet actions()}
      {#if isCompact}
        <IconButton icon={ArrowLeft} label={libraryWords.library} captioned onclick={toLibrary} />
        <StepButtons onstep={(by) => replay.step(by)} />
      {/if}
      <Tools {replay} {view} compact={isCompact} />
    {/snippet}
  </Table>
{:else if replay.failure}
  <Empty icon={FileX} title={describeLibraryError(replay.failure)}>
    <Button onclick={toLibrary}>{common.back}</Button>
  </Empty>
{/if}

<style>
  .heading {
    flex: 1;
    min-width: 0;
  }

  h2,
  p {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  h2 {
    font-size: var(--text-md);
  }

  p {
    font-size: var(--text-xs);
  }
</style>
