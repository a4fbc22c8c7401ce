<!-- Asks before something that cannot be undone. Show it with `{#if}`. -->
<script lang="ts">
  import { common } from '../i18n';
  import Button from './Button.svelte';
  import Dialog from './Dialog.svelte';

  interface Props {
    title: string;
    message: string;
    /** The verb on the button that goes ahead, such as "Resign". */
    action: string;
    danger?: boolean;
    onconfirm: () => void;
    onclose: () => void;
  }

  let { title, message, action, danger = false, onconfirm, onclose }: Props = $props();

  function confirm() {
    onconfirm();
    onclose();
  }
</script>

<Dialog {title} {onclose}>
  <p>{message}</p>
  {#snippet actions()}
    <Button onclick={() => onclose()}>{common.cancel}</Button>
    <Button variant={danger ? 'danger' : 'primary'} onclick={confirm}>{action}</Button>
  {/snippet}
</Dialog>
