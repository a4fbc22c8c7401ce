<script lang="ts">
  import { findPly } from './api';
  import { END, Replay } from './replay.svelte';
  import ReplayTable from './ReplayTable.svelte';

  /** It opens at `ply`, which may be `end`, or where the game first reached `position`. */
  let { id, ply, position }: { id: string; ply?: string; position?: string } = $props();

  async function firstPly(game: number): Promise<number> {
    if (position) return (await findPly(game, position)) ?? 0;
    return ply === 'end' ? END : Math.max(0, parseInt(ply ?? '') || 0);
  }

  const replay = $derived(new Replay(Number(id), firstPly(Number(id))));
</script>

<ReplayTable {replay} />
