<script lang="ts">
  import type { Snippet } from 'svelte';

  interface Props {
    label: string;
    /** Stays at the bottom as content arrives, until the learner scrolls up. */
    followsEnd?: boolean;
    children: Snippet;
  }

  let { label, followsEnd = false, children }: Props = $props();

  const NEAR_END_PX = 40;
  let scroller: HTMLElement;
  let isAtEnd = $state(true);
  let lastTop = 0;

  // Content that has just grown isn't at its end either, so only a move upwards lets go.
  function onscroll(): void {
    // A scroll event can arrive after the element has gone.
    if (!scroller) return;
    const { scrollHeight, scrollTop, clientHeight } = scroller;
    isAtEnd =
      scrollHeight - scrollTop - clientHeight < NEAR_END_PX || (isAtEnd && scrollTop >= lastTop);
    lastTop = scrollTop;
  }

  function follow(content: HTMLElement): () => void {
    const observer = new ResizeObserver(() => {
      if (isAtEnd) scroller.scrollTop = scroller.scrollHeight;
    });
    for (const element of [content, content.parentElement ?? content]) observer.observe(element);
    return () => observer.disconnect();
  }
</script>

<!-- A keyboard scrolls only what it can focus. -->
<!-- svelte-ignore a11y_no_noninteractive_tabindex -->
<div
  bind:this={scroller}
  class={['scroller', { following: followsEnd && isAtEnd }]}
  role="group"
  tabindex="0"
  aria-label={label}
  {onscroll}
>
  <div {@attach followsEnd && follow}>{@render children()}</div>
</div>

<style>
  .scroller {
    position: relative;
    flex: 1;
    min-width: 0;
    min-height: 0;
    overflow: auto;
    outline-offset: -2px;
  }

  /* As old rows drop off the top, the browser would scroll up to keep its place, and so let go. */
  .following {
    overflow-anchor: none;
  }
</style>
