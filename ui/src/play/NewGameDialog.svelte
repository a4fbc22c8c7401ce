<script lang="ts">
  import { untrack } from 'svelte';
  import type { Handicap } from '../generated/Handicap';
  import type { NewGame } from '../generated/NewGame';
  import type { PlayerSide } from '../generated/PlayerSide';
  import type { PlayView } from '../generated/PlayView';
  import type { StartingPoint } from '../generated/StartingPoint';
  import type { TimeControl } from '../generated/TimeControl';
  import { common, describeTimeControl, shogi } from '../i18n';
  import { Button, Dialog, Notice, Segmented, Select } from '../kit';
  import { Thumbnail } from '../table';
  import { startGame } from './api';
  import { describePlayError } from './errors';
  import LevelPicker from './LevelPicker.svelte';
  import { HANDICAPS, TIME_CONTROLS } from './offers';
  import { words } from './words';

  interface Props {
    /** What is chosen to begin with. */
    last: NewGame;
    /** A position to play from, in place of the usual start. */
    sfen?: string;
    onstart: (view: PlayView) => void;
    onclose: () => void;
  }

  let { last, sfen, onstart, onclose }: Props = $props();
  const initial = untrack(() => last);
  const firstToMove = untrack(() => (sfen?.split(' ')[1] === 'w' ? 'white' : 'black'));

  let side = $state<PlayerSide>(untrack(() => sfen) ? firstToMove : initial.side);
  let level = $state(initial.level);
  let handicap = $state<Handicap | null>(
    initial.start.kind === 'handicap' && !untrack(() => sfen) ? initial.start.handicap : null,
  );
  let clock = $state(describeTimeControl(initial.timeControl));
  let refusal = $state<string>();

  const controls = new Map<string, TimeControl | null>(
    [null, ...TIME_CONTROLS, initial.timeControl].map((it) => [describeTimeControl(it), it]),
  );
  const clocks = [...controls.keys()].map((label) => ({ value: label, label }));
  const handicaps = $derived([
    { value: null, label: words.even },
    ...HANDICAPS.map((value) => ({ value, label: shogi.handicap[value] })),
  ]);

  const sides = $derived.by((): { value: PlayerSide; label: string; hint?: string }[] => {
    if (handicap) {
      return [
        { value: 'black', label: words.receive, hint: words.receiveHint },
        { value: 'white', label: words.give, hint: words.giveHint },
      ];
    }
    const colors = (['black', 'white'] as const).map((value) => ({
      value,
      label: shogi.sideInFull[value],
      hint: value === firstToMove ? words.movesFirst : words.movesSecond,
    }));
    return [...colors, { value: 'random', label: words.random }];
  });

  function startingPoint(): StartingPoint {
    if (sfen) return { kind: 'position', sfen };
    return handicap ? { kind: 'handicap', handicap } : { kind: 'even' };
  }

  function changeHandicap() {
    if (handicap && initial.start.kind !== 'handicap') side = 'black';
    if (handicap && side === 'random') side = 'black';
  }

  async function start() {
    const timeControl = controls.get(clock) ?? null;
    try {
      onstart(await startGame({ side, level, start: startingPoint(), timeControl }));
      onclose();
    } catch (error) {
      refusal = describePlayError(error);
    }
  }
</script>

<Dialog title={sfen ? words.playFromHere : words.newGame} {onclose}>
  {#if sfen}
    <div class="position"><Thumbnail {sfen} bottom={side === 'white' ? 'white' : 'black'} /></div>
  {/if}
  <LevelPicker bind:level />
  <Segmented label={words.yourSide} options={sides} bind:value={side} />
  {#if !sfen}
    <Select
      name="handicap"
      label={words.handicap}
      options={handicaps}
      bind:value={handicap}
      onchange={changeHandicap}
    />
  {/if}
  <Select name="clock" label={words.clock} options={clocks} bind:value={clock} />
  {#if refusal}<Notice tone="error">{refusal}</Notice>{/if}
  {#snippet actions()}
    <Button onclick={() => onclose()}>{common.cancel}</Button>
    <Button variant="primary" onclick={start}>{words.start}</Button>
  {/snippet}
</Dialog>

<style>
  .position {
    width: 140px;
    margin-inline: auto;
  }
</style>
