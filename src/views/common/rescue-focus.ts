/**
 * An attachment. Many controls go away once they are used, such as Heal, Stop and "Show me". The
 * focus then moves to what was around the control, so that a screen reader keeps its place.
 */
export function rescueFocus(area: HTMLElement): () => void {
  let path: HTMLElement[] = [];

  function rescue(): void {
    if (path[0]?.isConnected) return;
    for (const around of path.filter(({ isConnected }) => isConnected)) {
      if (document.activeElement !== document.body) return;
      if (around.tabIndex < 0) around.tabIndex = -1;
      around.focus({ preventScroll: true });
    }
  }

  // Removal fires no event, but it does change the size.
  const observer = new ResizeObserver(rescue);

  function follow(event: FocusEvent): void {
    path = event.composedPath().filter((target) => target instanceof HTMLElement);
    // Observing from within the observer's own callback would be reported as a loop.
    requestAnimationFrame(() => {
      observer.disconnect();
      if (path[0]) observer.observe(path[0], { box: 'border-box' });
      rescue();
    });
  }

  area.addEventListener('focusin', follow);
  return () => observer.disconnect();
}
