import { Progress } from '../../course/progress';
import type { SetAside } from '../../course/store';
import { notify } from '../frame/notices.svelte';
import { locale } from '../frame/preferences.svelte';
import { saveSetAside } from '../frame/set-aside';
import { storage } from '../frame/storage';
import { useLessonPageText } from './messages';

const t = useLessonPageText(locale);

export const reportSetAside = ({ isNewer }: SetAside): void =>
  notify({
    text: () => t(isNewer ? 'asideNewer' : 'asideCorrupt'),
    isProblem: true,
    action: { label: () => t('saveAside'), run: saveSetAside },
  });

/** The progress of whoever uses this browser. */
export const progress = new Progress(storage, reportSetAside);

export const newSeed = (): number => 1 + Math.floor(Math.random() * 999_999_999);
