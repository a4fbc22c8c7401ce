<script lang="ts">
  import { Dialog } from '../kit';
  import { words } from './words';

  let { headers, onclose }: { headers: [string, string][]; onclose: () => void } = $props();

  const nameOf = (key: string) => (Object.hasOwn(words.headers, key) ? words.headers[key] : key);
</script>

<Dialog title={words.details} {onclose}>
  <dl>
    {#each headers.filter(([, value]) => value) as [key, value], index (index)}
      <dt class="muted">{nameOf(key)}</dt>
      <dd>{value}</dd>
    {/each}
  </dl>
</Dialog>

<style>
  dl {
    display: grid;
    grid-template-columns: fit-content(40%) minmax(0, 1fr);
    gap: var(--space-2) var(--space-4);
    margin: 0;
    font-size: var(--text-sm);
    overflow-wrap: anywhere;
    -webkit-user-select: text;
    user-select: text;
  }

  dd {
    margin: 0;
    white-space: pre-wrap;
  }
</style>
