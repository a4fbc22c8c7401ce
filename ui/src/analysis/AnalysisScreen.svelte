<script lang="ts">
  import Failed from '../coach/Failed.svelte';
  import { Study } from '../coach/study.svelte';
  import type { Diagram } from '../generated/Diagram';
  import { back } from '../shell/router.svelte';
  import AnalysisTable from './AnalysisTable.svelte';
  import { readDiagram } from './api';
  import EditorTable from './EditorTable.svelte';

  let { sfen = 'startpos' }: { sfen?: string } = $props();

  const study = new Study();
  let editing = $state.raw<Diagram>();
  let failure = $state.raw<unknown>();

  /** A position that is not legal opens in the editor, which says why. */
  async function open(text: string, { toEdit = false } = {}) {
    try {
      const diagram = await readDiagram(text);
      const needsEditor = toEdit || diagram.problem !== null;
      if (!needsEditor) await study.show({ start: diagram.sfen, moves: [] });
      editing = needsEditor ? diagram : undefined;
    } catch (error) {
      failure = error;
    }
  }

  $effect(() => void open(sfen));
</script>

{#if editing}
  <EditorTable
    first={editing}
    ondone={open}
    oncancel={() => (study.view ? (editing = undefined) : back())}
  />
{:else if study.view}
  {const view = $derived(study.view)}
  <AnalysisTable {study} {view} onedit={() => open(view.sfen, { toEdit: true })} />
{:else if failure}
  <Failed error={failure} onleave={back} />
{/if}
