const MARGIN_PX = 14;

/** Brings the text that appeared last into view, if it has a column that scrolls. Never the page. */
export function scrollToNews(column: HTMLElement | null): void {
  const news = column && [...column.querySelectorAll('[data-reveal]')].at(-1);
  if (!news) return;
  const [own, outer] = [news.getBoundingClientRect(), column.getBoundingClientRect()];
  // What led to it, such as the goals that have just been ticked, stays in sight above it.
  const roomPx = own.top - outer.top - outer.height / 4;
  // Goals can be met before the last suggested command, which then stays in sight too.
  const commandTop = column.querySelector('[data-unfinished]')?.getBoundingClientRect().top;
  const sparePx = (commandTop ?? Infinity) - outer.top - MARGIN_PX;
  const top = Math.min(own.bottom + MARGIN_PX - outer.bottom, roomPx, sparePx);
  if (top > 0) column.scrollBy({ top });
}
