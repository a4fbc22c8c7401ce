<script lang="ts">
  import Failed from '../coach/Failed.svelte';
  import { navigate } from '../shell/router.svelte';
  import { loadLesson } from './api';
  import LessonTable from './LessonTable.svelte';
  import { Taking } from './taking.svelte';

  let { id }: { id: string } = $props();

  const leave = () => navigate('/learn');
</script>

{#await loadLesson(id).then((lesson) => new Taking(id, lesson)) then taking}
  <LessonTable {taking} onleave={leave} />
{:catch error}
  <Failed {error} onleave={leave} />
{/await}
