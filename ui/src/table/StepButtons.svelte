<!-- For a table's row of actions: one move back, and one on. -->
<script lang="ts">
  import ChevronLeft from '@lucide/svelte/icons/chevron-left';
  import ChevronRight from '@lucide/svelte/icons/chevron-right';
  import { common } from '../i18n';
  import { IconButton } from '../kit';

  let { onstep }: { onstep: (by: 1 | -1) => void } = $props();
</script>

<IconButton icon={ChevronLeft} label={common.previous} captioned onclick={() => onstep(-1)} />
<IconButton icon={ChevronRight} label={common.next} captioned onclick={() => onstep(1)} />
