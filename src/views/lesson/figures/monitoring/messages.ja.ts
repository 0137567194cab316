import type { Translation } from '../../../i18n/format';
import type en from './messages.en';

export default {
  board: 'ダッシュボード',
  overview: '概要',
  load: '負荷',
  memory: 'メモリ',
  replication: 'レプリケーション',
  focus: '強調するノード',
  everyNode: 'すべて',
} satisfies Translation<typeof en>;
