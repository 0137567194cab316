import type { Translation } from '../../../i18n/format';
import type en from './messages.en';

export default {
  add: 'サーバーを追加',
  remove: '1 台戻す',
  servers: 'サーバー {count} 台',
  keys: 'キー {count} 個の名前',
  legend: '点はキーで、色は元のサーバーを表します。動かなかったキーは薄く表示します。',
  modulo: '剰余',
  moduloRule: '各クライアントが hash mod {servers} を計算',
  ketamaRule: 'プロキシが ketama リングで振り分け',
  codisRule: 'プロキシが CRC32 の 1024 スロットで振り分け',
  clusterRule: 'CRC16 の 16384 スロット。ノードがリダイレクト',
  still: 'まだ何も動いていません。',
  moved: '{percent}% が移動',
  detail: '{moved} 個のうち {needless} 個は既存サーバー間の移動',
  holds: 'サーバー {server} のキーは {keys} 個です。',
} satisfies Translation<typeof en>;
