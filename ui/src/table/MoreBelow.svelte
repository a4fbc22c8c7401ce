<!-- On a phone the panel runs on under its actions, with no scroll bar to say so. This says so. -->
<script lang="ts">
  import ChevronDown from '@lucide/svelte/icons/chevron-down';
  import { on } from 'svelte/events';

  let { content }: { content: HTMLElement } = $props();

  /** Less than this is only padding. */
  const WORTH_SEEING_PX = 16;

  let isShown = $state(false);

  function watch(edge: HTMLElement) {
    const measure = () => {
      const hidden = content.getBoundingClientRect().bottom - edge.getBoundingClientRect().bottom;
      isShown = hidden > WORTH_SEEING_PX;
    };
    const sizes = new ResizeObserver(measure);
    sizes.observe(content);
    const stopListening = on(window, 'scroll', measure, { capture: true, passive: true });
    return () => {
      sizes.disconnect();
      stopListening();
    };
  }
</script>

<div aria-hidden="true" data-more-below={isShown || undefined} {@attach watch}>
  <span><ChevronDown size={14} /></span>
</div>

<style>
  div {
    position: absolute;
    right: 0;
    bottom: 100%;
    left: 0;
    display: grid;
    place-items: end center;
    height: 14px;
    background: linear-gradient(transparent, var(--surface));
    visibility: hidden;
    pointer-events: none;
  }

  [data-more-below] {
    visibility: visible;
  }

  span {
    display: grid;
    padding-inline: var(--space-3);
    border: 1px solid var(--line);
    border-bottom: 0;
    border-radius: 8px 8px 0 0;
    background: var(--surface);
    color: var(--ink-soft);
  }
</style>
