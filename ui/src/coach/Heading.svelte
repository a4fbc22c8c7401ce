<!-- The head of a table's panel: the way back, and the screen's name. -->
<script lang="ts">
  import ArrowLeft from '@lucide/svelte/icons/arrow-left';
  import { common } from '../i18n';
  import { IconButton } from '../kit';

  let { title, onback }: { title: string; onback: () => void } = $props();
</script>

<IconButton icon={ArrowLeft} label={common.back} onclick={onback} />
<h2>{title}</h2>

<style>
  h2 {
    font-size: var(--text-md);
  }
</style>
