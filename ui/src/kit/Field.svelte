<!-- The label, hint and error around one form control. -->
<script lang="ts" module>
  export interface FieldProps {
    label: string;
    hideLabel?: boolean;
    hint?: string;
    error?: string | null;
  }
</script>

<script lang="ts">
  import type { Snippet } from 'svelte';

  interface Props extends FieldProps {
    /** Draws the control, and spreads the given attributes on it. */
    children: Snippet<[{ id: string; 'aria-describedby': string; 'aria-invalid': boolean }]>;
  }

  let { label, hideLabel = false, hint, error, children }: Props = $props();
  const id = $props.id();
</script>

<div class="field">
  <label for={id} class={{ 'visually-hidden': hideLabel }}>{label}</label>
  {@render children({ id, 'aria-describedby': `${id}-note`, 'aria-invalid': Boolean(error) })}
  <p id="{id}-note" class={['muted', { error }]} aria-live="polite">{error || hint}</p>
</div>

<style>
  .field {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: start;
  }

  label {
    margin-bottom: 6px;
    font-size: var(--text-sm);
    font-weight: 600;
  }

  p:not(:empty) {
    margin-top: var(--space-1);
  }

  .error {
    color: var(--danger);
  }
</style>
