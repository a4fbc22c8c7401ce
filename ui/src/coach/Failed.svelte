<!-- In place of a screen that could not be opened. -->
<script lang="ts">
  import CircleSlash from '@lucide/svelte/icons/circle-slash';
  import { common } from '../i18n';
  import { Button, Empty } from '../kit';
  import { describeCoachError } from './errors';

  let { error, onleave }: { error: unknown; onleave: () => void } = $props();
</script>

<Empty icon={CircleSlash} title={describeCoachError(error)}>
  <Button onclick={onleave}>{common.back}</Button>
</Empty>
