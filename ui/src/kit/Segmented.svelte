<!-- A choice among a few options, all in view. -->
<script lang="ts" generics="Value">
  import type { Snippet } from 'svelte';

  interface Props {
    label: string;
    hideLabel?: boolean;
    options: readonly { value: Value; label: string; hint?: string }[];
    value: Value;
    onchange?: (value: Value) => void;
    /** Drawn before each option's label. */
    picture?: Snippet<[Value]>;
  }

  let { label, hideLabel, options, value = $bindable(), onchange, picture }: Props = $props();
  const name = $props.id();

  function choose(chosen: Value) {
    value = chosen;
    onchange?.(chosen);
  }
</script>

<fieldset>
  <legend class={{ 'visually-hidden': hideLabel }}>{label}</legend>
  <div class="options">
    {#each options as option (option.value)}
      <label class={{ chosen: option.value === value }}>
        <input
          type="radio"
          {name}
          value={String(option.value)}
          checked={option.value === value}
          onchange={() => choose(option.value)}
        />
        <span class="name">{@render picture?.(option.value)}{option.label}</span>
        {#if option.hint}<span class="hint">{option.hint}</span>{/if}
      </label>
    {/each}
  </div>
</fieldset>

<style>
  .options {
    display: flex;
    flex-wrap: wrap;
    padding: 2px;
    border-radius: calc(var(--radius) + 2px);
    background: var(--sunken);
  }

  label {
    position: relative;
    display: grid;
    flex: 1 1 0;
    place-content: center;
    min-height: var(--target);
    padding: var(--space-1) var(--space-2);
    border-radius: var(--radius);
    color: var(--ink-soft);
    font-size: var(--text-sm);
    font-weight: 550;
    line-height: 1.2;
    text-align: center;
    word-break: keep-all;
  }

  .chosen {
    background: var(--surface);
    box-shadow:
      inset 0 0 0 1.5px var(--accent),
      var(--shadow);
    color: var(--ink);
  }

  label:has(:focus-visible) {
    outline: 2px solid var(--accent);
    outline-offset: 1px;
  }

  input {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    margin: 0;
    outline: 0;
    appearance: none;
    background: none;
    cursor: pointer;
  }

  .name {
    display: flex;
    gap: 6px;
    align-items: center;
    justify-content: center;
  }

  .hint {
    color: var(--ink-soft);
    font-size: var(--text-xs);
    font-weight: 400;
  }
</style>
