<script lang="ts">
  import type { BoardView } from '../generated/BoardView';
  import type { Color } from '../generated/Color';
  import { Dialog } from '../kit';
  import Look from './Look.svelte';
  import Toggle from './Toggle.svelte';
  import { words } from './words';

  let { view, bottom, onclose }: { view: BoardView; bottom: Color; onclose: () => void } = $props();
</script>

<Dialog title={words.look} wide {onclose}>
  <Look {view} {bottom} />
  <Toggle name="muted" />
</Dialog>
