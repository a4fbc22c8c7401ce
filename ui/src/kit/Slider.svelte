<script lang="ts">
  import type { HTMLInputAttributes } from 'svelte/elements';
  import Field, { type FieldProps } from './Field.svelte';

  type Props = FieldProps & HTMLInputAttributes & { value: number };

  let { label, hideLabel, hint, error, value = $bindable(), ...rest }: Props = $props();
</script>

<Field {label} {hideLabel} {hint} {error}>
  {#snippet children(attributes)}
    <input type="range" {...attributes} {...rest} bind:value />
  {/snippet}
</Field>

<style>
  input {
    width: 100%;
    height: var(--target);
    margin: 0;
    background: none;
    cursor: pointer;
  }
</style>
