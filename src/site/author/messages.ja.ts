import type { Translation } from '../../views/i18n/format';
import type en from './messages.en';

export default {
  title: 'レッスンを作る',
  open: 'ファイルを開く',
  save: '保存',
  example: 'サンプル',
  share: 'リンクをコピー',
  link: 'このレッスンへのリンク',
  copied: 'リンクをコピーしました。レッスン全体がリンクに含まれています。',
  source: 'レッスンの Markdown',
  preview: 'プレビュー',
  goTo: '{line} 行目へ',
  checking: '検証中… {done} / {total} シード',
  proved: '✓ ゴール、解答、引用した応答を {total} シードで確認しました。',
  replaced: 'テキストを置き換えました。',
  undo: '元に戻す',
  guide: '書式ガイド（英語）を保存',
} satisfies Translation<typeof en>;
