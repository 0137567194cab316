import { moveAside } from '../../course/store';
import { downloadFile } from '../../views/common/download';
import { notify } from '../frame/notices.svelte';
import { locale } from '../frame/preferences.svelte';
import { storage } from '../frame/storage';
import { formatKeptRuns, readKeptRuns, type KeptRun } from './kept-runs';
import { useSandboxText } from './messages';

const KEY = 'sandbox';
const t = useSandboxText(locale);

function setAside(text: string, problem: 'corrupt' | 'newer'): void {
  moveAside(storage, KEY, text, `${KEY}-aside-`);
  notify({
    text: () => t(`stored.${problem}`),
    isProblem: true,
    action: { label: () => t('download'), run: () => downloadFile('sandbox.json', text) },
  });
}

/** The runs in this browser's storage, the latest first. */
export function keptRuns(): KeptRun[] {
  const text = storage.get(KEY);
  if (text === undefined) return [];
  const runs = readKeptRuns(text);
  if (typeof runs !== 'string') return runs;
  setAside(text, runs);
  return [];
}

/** Reads them afresh, since another tab may have changed them. */
export function changeKeptRuns(change: (runs: KeptRun[]) => KeptRun[]): void {
  storage.set(KEY, formatKeptRuns(change(keptRuns())));
}
