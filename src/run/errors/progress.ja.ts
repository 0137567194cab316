import type { PROGRESS_ERRORS_EN } from './progress.en';

export const PROGRESS_ERRORS_JA: Record<keyof typeof PROGRESS_ERRORS_EN, string> = {
  'progress.corrupt':
    'Cluster Lab の進捗ファイルではないか、ファイルが壊れています。進捗は変更していません。',
  'progress.newer':
    '新しいバージョンのラボで作られたファイルです。ページを再読み込みして更新してください。進捗は変更していません。',
  'progress.tooLarge': '進捗ファイルの上限は {limit} 文字です。進捗は変更していません。',
};
