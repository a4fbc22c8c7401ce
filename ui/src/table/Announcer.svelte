<!-- Makes each move heard: by its sound, and by a screen reader. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { BoardView } from '../generated/BoardView';
  import type { Color } from '../generated/Color';
  import { play } from '../sound';
  import { describeChange, soundOfChange } from './change';

  let { view, you }: { view: BoardView; you: Color | null } = $props();

  /** A reply can come before the player's own move has been read out, so a few lines stay. */
  const LINES_KEPT = 4;

  let lines = $state.raw<{ text: string }[]>([]);
  let before: BoardView | undefined;

  function announce(from: BoardView, to: BoardView) {
    const sound = soundOfChange(from, to);
    if (sound) play(sound);
    const text = describeChange(from, to, you);
    if (text) lines = [...lines, { text }].slice(-LINES_KEPT);
  }

  $effect(() => {
    const [from, to] = [before, view];
    before = to;
    if (from) untrack(() => announce(from, to));
  });
</script>

<div class="visually-hidden" role="log" aria-live="polite" data-announcer>
  {#each lines as line (line)}<p>{line.text}</p>{/each}
</div>
