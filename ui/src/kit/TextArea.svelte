<script lang="ts">
  import type { HTMLTextareaAttributes } from 'svelte/elements';
  import Field, { type FieldProps } from './Field.svelte';

  type Props = FieldProps & HTMLTextareaAttributes & { value: string };

  let { label, hideLabel, hint, error, value = $bindable(), ...rest }: Props = $props();
</script>

<Field {label} {hideLabel} {hint} {error}>
  {#snippet children(attributes)}
    <textarea class="control" rows="4" {...attributes} {...rest} bind:value></textarea>
  {/snippet}
</Field>

<style>
  textarea {
    resize: vertical;
  }
</style>
