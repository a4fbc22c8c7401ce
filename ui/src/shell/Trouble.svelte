<!-- Takes the app's place when its database will not open. -->
<script lang="ts">
  import { Notice, Page } from '../kit';
  import { call } from './backend';
  import { describeError, isStoreError } from './errors';
  import { words } from './words';

  let { error }: { error: unknown } = $props();
</script>

<main>
  <Page title={words.cannotOpen}>
    <Notice tone="error">{describeError(error)}</Notice>
    {#if isStoreError(error)}
      {#await call<string>('settings_database_path') then path}
        <p>{words.untouched}<code>{path}</code></p>
      {/await}
      {#if error.code === 'damaged'}<p>{words.startAfresh}</p>{/if}
      <p class="muted" lang="en">{error.detail}</p>
    {/if}
  </Page>
</main>

<style>
  main {
    height: 100%;
    padding-top: env(safe-area-inset-top);
  }

  code {
    display: block;
    margin-top: var(--space-2);
    overflow-wrap: anywhere;
  }
</style>
