export interface Notice {
  /** A function, so that the notice follows a change of language. */
  readonly text: () => string;
  /** A problem stays until it is closed; anything else goes by itself. */
  readonly isProblem?: boolean;
  readonly action?: { readonly label: () => string; readonly run: () => void };
}

const SHOWN_MS = 8000;

let shown: readonly Notice[] = $state.raw([]);

export const shownNotices = (): readonly Notice[] => shown;

export function dismiss(notice: Notice): void {
  shown = shown.filter((other) => other !== notice);
}

/** Safe to call from anywhere, even while a component is being drawn. */
export function notify(notice: Notice): void {
  queueMicrotask(() => {
    shown = [...shown.filter((other) => other.text() !== notice.text()), notice];
  });
  if (!notice.isProblem) setTimeout(() => dismiss(notice), SHOWN_MS);
}
