<!-- Everything beside or below the stage, in the order that suits the room there. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import MoreBelow from './MoreBelow.svelte';

  interface Props {
    below: boolean;
    /** The height that the panel has, in pixels. */
    room: number;
    header?: Snippet;
    players: Snippet;
    status?: Snippet;
    notice?: Snippet;
    onnoticegone: () => void;
    children: Snippet;
    moves: Snippet<[ribbon: boolean]>;
    footer: Snippet<[roomy: boolean]>;
    actions: Snippet;
  }

  // prettier-ignore
  let { below, room, header, players, status, notice, onnoticegone, children, moves, footer, actions }: Props = $props();

  const LIST_PX = 220;
  const ROOMY_PX = 560;

  let content = $state<HTMLElement>();

  const ribbon = $derived(below && room < LIST_PX);
  const roomy = $derived(room >= ROOMY_PX);

  /** A notice wants an answer, so it must not appear out of sight. */
  function reveal(element: HTMLElement) {
    let shown = false;
    const observer = new ResizeObserver(() => {
      const showing = element.offsetHeight > 0;
      if (showing && !shown) element.scrollIntoView({ block: 'nearest' });
      if (shown && !showing) onnoticegone();
      shown = showing;
    });
    observer.observe(element);
    return () => observer.disconnect();
  }
</script>

<div class={['panel', below ? 'below' : 'beside', { roomy }]}>
  <div class="content" bind:this={content}>
    {#if header}<div class="header">{@render header()}</div>{/if}
    {@render players()}
    {#if status}<div class="status">{@render status()}</div>{/if}
    <div class="notice" {@attach reveal}>{@render notice?.()}</div>
    {@render children()}
    <div class={['list', { ribbon }]}>{@render moves(ribbon)}</div>
    {@render footer(roomy)}
  </div>
  <div class="foot">
    {#if below && content}<MoreBelow {content} />{/if}
    <div class="actions">{@render actions()}</div>
  </div>
</div>

<style>
  .panel {
    display: flex;
    flex: 1 0 auto;
    flex-direction: column;
    background: var(--surface);
  }

  .beside {
    width: 0;
    container-type: inline-size;
  }

  .content {
    position: relative;
    display: flex;
    flex: 1;
    flex-direction: column;
    gap: 6px;
    padding: 6px var(--space-2) 2px;
  }

  .beside .content {
    min-height: 0;
    overflow-y: auto;
  }

  .roomy .content {
    gap: var(--space-3);
    padding: var(--space-4) var(--space-4) var(--space-3);
  }

  .content > :global(*) {
    flex: none;
  }

  .header {
    display: flex;
    gap: var(--space-2);
    align-items: center;
  }

  .status {
    padding-inline: var(--space-1);
    font-size: var(--text-sm);
    font-weight: 600;
  }

  .roomy .status {
    font-size: var(--text-md);
  }

  .notice {
    scroll-margin-bottom: 60px;
  }

  /* An empty notice stays measurable, and takes back the gap that it would add. */
  .notice:not(:has(:global(*))),
  .status:not(:has(:global(*))):empty {
    position: absolute;
  }

  .content > .list {
    position: relative;
    flex: 1 0 auto;
  }

  .list:not(.ribbon):has(:global(*)) {
    min-height: 96px;
  }

  .list:not(.ribbon) > :global(*) {
    position: absolute;
    inset: 0;
  }

  .foot {
    position: sticky;
    z-index: 1;
    bottom: 0;
  }

  .actions {
    display: flex;
    flex-wrap: wrap;
    container: actions / inline-size;
    padding: 3px 2px;
    border-top: 1px solid var(--line);
    background: var(--surface);
  }

  .roomy .actions {
    padding: var(--space-2);
  }

  .actions > :global(*) {
    flex: 1 1 auto;
  }

  .actions > :global(button:has(> span)) {
    padding-inline: 2px;
  }

  /* Where captions would not fit in one row, each button still has its label. */
  @container actions (max-width: 18rem) {
    .actions :global(button[aria-label] > span) {
      display: none;
    }
  }

  @container actions (max-width: 288px) {
    .actions > :global(*) {
      flex-basis: 25%;
    }
  }
</style>
