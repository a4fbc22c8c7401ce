<script lang="ts">
  import type { HTMLInputAttributes } from 'svelte/elements';

  interface Props extends Omit<HTMLInputAttributes, 'onchange'> {
    label: string;
    hint?: string;
    checked: boolean;
    onchange?: (checked: boolean) => void;
  }

  let { label, hint, checked = $bindable(), onchange, ...rest }: Props = $props();
</script>

<label>
  <span class="text">
    {label}
    {#if hint}<span class="muted">{hint}</span>{/if}
  </span>
  <input
    type="checkbox"
    role="switch"
    {...rest}
    bind:checked
    onchange={(event) => onchange?.(event.currentTarget.checked)}
  />
  <span class="track"></span>
</label>

<style>
  label {
    position: relative;
    display: flex;
    gap: var(--space-4);
    align-items: center;
    justify-content: space-between;
    min-height: var(--target);
  }

  .text {
    display: grid;
    font-size: var(--text-sm);
    font-weight: 600;
  }

  .muted {
    font-weight: 400;
  }

  input {
    position: absolute;
    z-index: 1;
    inset: 0;
    width: 100%;
    height: 100%;
    margin: 0;
    border-radius: var(--radius);
    appearance: none;
    background: none;
    cursor: pointer;
  }

  .track {
    flex: none;
    width: 44px;
    height: 26px;
    padding: 3px;
    border-radius: 13px;
    background: var(--line-strong);
  }

  .track::before {
    content: '';
    display: block;
    width: 20px;
    height: 20px;
    border-radius: 50%;
    background: var(--surface);
    transition: translate var(--quick);
  }

  :checked + .track {
    background: var(--accent);
  }

  :checked + .track::before {
    translate: 18px 0;
  }

  label:has(:disabled) {
    opacity: 0.45;
  }
</style>
