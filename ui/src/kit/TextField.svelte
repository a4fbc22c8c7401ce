<script lang="ts">
  import type { HTMLInputAttributes } from 'svelte/elements';
  import Field, { type FieldProps } from './Field.svelte';

  type Props = FieldProps & HTMLInputAttributes & { value: string };

  let { label, hideLabel, hint, error, value = $bindable(), ...rest }: Props = $props();
</script>

<Field {label} {hideLabel} {hint} {error}>
  {#snippet children(attributes)}
    <input class="control" {...attributes} {...rest} bind:value />
  {/snippet}
</Field>
