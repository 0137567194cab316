import type { Translation } from '../i18n/format';
import type en from './messages.en';

export default {
  reset: 'リセット',
  openLab: 'ラボで開く',
  line: '{line} 行目: {cause}',
  question: '問題 {number} / {total}',
  notOneOf: '{name}="{given}" は使えません。次の中から選んでください: {choices}',
  badSeed: 'seed には 0 から {limit} までの整数を指定してください（指定された値: "{given}"）。',
  twoSources: '{first} と {second} は、どちらか一方だけを指定してください。',
  unreadable: '{src} を読み込めませんでした（{cause}）。',
  noQuiz: 'このレッスンにはクイズがありません。',
} satisfies Translation<typeof en>;
