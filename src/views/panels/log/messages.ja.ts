import type { Translation } from '../../i18n/format';
import type en from './messages.en';

export default {
  log: 'サーバーログ',
  node: 'ログを表示するノード',
  allNodes: '全ノード',
  filter: 'ログを絞り込む',
  filterHint: '絞り込み: fail -sync',
  save: 'ログを保存',
  earlier: '前の行を表示 ({count} 行)',
  nothing: '該当する行はありません。',
} satisfies Translation<typeof en>;
