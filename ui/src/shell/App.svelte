<!-- The frame around every screen. -->
<script lang="ts">
  import { untrack, type Component } from 'svelte';
  import { Toasts } from '../kit';
  import { boardNeedsEdge } from './room';
  import { findScreen } from './features';
  import Navigation from './Navigation.svelte';
  import { HOME, navigate, route } from './router.svelte';

  const path = $derived(route.path);
  const screen = $derived(findScreen(path));
  const query = $derived(Object.fromEntries(new URLSearchParams(route.query)));

  $effect(() => {
    if (!screen) navigate(HOME, { replace: true });
  });
</script>

<div class={['app', { crowded: boardNeedsEdge() }]}>
  <div class="navigation"><Navigation shape="edge" /></div>
  <main>
    {#key path}
      {const opened = $derived(untrack(() => screen))}
      {#await opened?.load() then loaded}
        {const Screen = $derived(loaded?.default as Component<Record<string, string>> | undefined)}
        <Screen {...query} {...opened?.parameters} />
      {/await}
    {/key}
  </main>
</div>
<Toasts />

<style>
  .app {
    display: flex;
    flex-direction: column-reverse;
    height: 100%;
    overflow: clip;
    padding: env(safe-area-inset-top) env(safe-area-inset-right) env(safe-area-inset-bottom)
      env(safe-area-inset-left);
  }

  main {
    position: relative;
    flex: 1;
    min-width: 0;
    min-height: 0;
  }

  @media (orientation: landscape) {
    .app {
      flex-direction: row;
    }
  }

  .crowded:has(:global([data-sfen])) .navigation {
    display: none;
  }
</style>
