<!-- A choice among many options. -->
<script lang="ts" generics="Value">
  import ChevronDown from '@lucide/svelte/icons/chevron-down';
  import Field, { type FieldProps } from './Field.svelte';

  interface Props extends FieldProps {
    options: readonly { value: Value; label: string }[];
    value: Value;
    name?: string;
    disabled?: boolean;
    onchange?: (value: Value) => void;
  }

  let { options, value = $bindable(), name, disabled, onchange, ...field }: Props = $props();

  function choose(chosen: Value) {
    value = chosen;
    onchange?.(chosen);
  }
</script>

<Field {...field}>
  {#snippet children(attributes)}
    <div class="select">
      <select class="control" {...attributes} {name} {disabled} bind:value={() => value, choose}>
        {#each options as option (option.value)}
          <option value={option.value}>{option.label}</option>
        {/each}
      </select>
      <ChevronDown size={18} />
    </div>
  {/snippet}
</Field>

<style>
  .select {
    position: relative;
  }

  select {
    padding-right: 36px;
    text-overflow: ellipsis;
    cursor: pointer;
  }

  .select :global(svg) {
    position: absolute;
    top: calc(50% - 9px);
    right: var(--space-3);
    pointer-events: none;
  }
</style>
