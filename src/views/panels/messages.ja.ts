import type { Translation } from '../i18n/format';
import type en from './messages.en';

export default {
  panels: 'パネル',
  earlier: '前のタブを表示',
  later: '続きのタブを表示',
  expand: 'パネルを拡大',
  shrink: 'パネルを縮小',
  nodes: 'ノード',
  messages: 'メッセージ',
  beliefs: '各ノードの認識',
  slots: 'スロット',
  statechart: 'ステートチャート',
  log: 'ログ',
  writes: '書き込み',
  why: '理由',
  clients: 'クライアント',
  charts: 'グラフ',
} satisfies Translation<typeof en>;
