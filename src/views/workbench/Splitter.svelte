<script lang="ts">
  interface Props {
    label: string;
    /** What lies below it, in percent of `height`. */
    share: number;
    height: number;
  }

  let { label, share = $bindable(), height }: Props = $props();

  const [LEAST, USUAL, MOST] = [20, 33, 70];
  let grabbed: { y: number; share: number } | undefined;

  function resize(to: number): void {
    share = Math.max(LEAST, Math.min(MOST, to));
  }

  function grab(event: PointerEvent & { currentTarget: HTMLElement }): void {
    event.currentTarget.setPointerCapture(event.pointerId);
    grabbed = { y: event.clientY, share };
  }

  function drag({ clientY }: PointerEvent): void {
    if (grabbed) resize(grabbed.share + ((grabbed.y - clientY) / height) * 100);
  }

  // A click without a drag switches between the usual height and the largest.
  function release(): void {
    if (grabbed?.share === share) resize(share > USUAL ? USUAL : MOST);
    grabbed = undefined;
  }

  function onkeydown(event: KeyboardEvent): void {
    const by = { ArrowUp: 5, ArrowDown: -5 }[event.key];
    if (!by) return;
    event.preventDefault();
    resize(share + by);
  }
</script>

<!-- A separator that can be moved is interactive in ARIA. -->
<!-- svelte-ignore a11y_no_noninteractive_tabindex, a11y_no_noninteractive_element_interactions -->
<div
  role="separator"
  tabindex="0"
  aria-label={label}
  aria-valuemin={LEAST}
  aria-valuemax={MOST}
  aria-valuenow={Math.round(share)}
  onpointerdown={grab}
  onpointermove={drag}
  onpointerup={release}
  {onkeydown}
></div>

<style>
  div {
    position: absolute;
    top: -17px;
    left: calc(50% - 28px);
    z-index: 2;
    width: 56px;
    height: 24px;
    padding: 10px 12px;
    border-radius: 12px;
    cursor: row-resize;
    touch-action: none;
  }

  div::after {
    content: '';
    display: block;
    height: 4px;
    border-radius: 2px;
    background: var(--lab-line-strong);
  }

  div:hover::after {
    background: var(--lab-ink);
  }
</style>
