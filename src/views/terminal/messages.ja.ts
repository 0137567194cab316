import type { Translation } from '../i18n/format';
import type en from './messages.en';

export default {
  terminal: 'ターミナル',
  command: 'コマンド',
  placeholder: 'コマンドを入力（一覧は lab help）',
  terminalNumber: 'ターミナル {number}',
  newTerminal: 'ターミナルを追加',
  suggestions: 'おすすめのコマンド',
  completions: '補完候補',
  stop: '中断（Ctrl-C）',
  working: '処理中',
  clipped: 'これより前の出力は省略しています。',
  download: 'すべてダウンロード',
  startOver: 'このクラスターで最初からやり直す',
} satisfies Translation<typeof en>;
