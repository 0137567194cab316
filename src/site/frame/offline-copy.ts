/** The whole lab in one file. It lies beside the site's page. */
export const OFFLINE_COPY = 'cluster-lab.html';

export const IS_OFFLINE_COPY = import.meta.env.MODE === 'offline';

// A page on file:// can't fetch itself, so the copy notes its text before anything is drawn.
const ownText = IS_OFFLINE_COPY && `<!doctype html>\n${document.documentElement.outerHTML}`;

/** Rejects if the site was published without the file. */
export async function readOfflineCopy(): Promise<string> {
  if (ownText) return ownText;
  const response = await fetch(OFFLINE_COPY);
  const text = await response.text();
  // Some hosts answer for a missing file with the site's own page.
  if (response.ok && text.includes('id="licenses"')) return text;
  throw new Error(`${response.url} is missing.`);
}
