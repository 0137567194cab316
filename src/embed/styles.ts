// A strict CSP forbids <style>, and a <link> in the host's head can't reach a shadow root. So the
// build turns each import of CSS into a call of `addStyles`, in whichever chunk needs it.

// Every widget adopts this one sheet, so rules that load later reach them all.
export const sheet = new CSSStyleSheet();
let rules = '';
let isStale = false;

export function addStyles(css: string): void {
  rules += css;
  if (isStale) return;
  isStale = true;
  queueMicrotask(() => {
    isStale = false;
    sheet.replaceSync(rules);
  });
}
