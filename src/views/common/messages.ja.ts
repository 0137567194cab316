import type { Translation } from '../i18n/format';
import type en from './messages.en';

export default {
  loading: '読み込み中…',
  loadFailed: 'この部分を読み込めませんでした。接続を確認して、ページを再読み込みしてください。',
  close: '閉じる',
} satisfies Translation<typeof en>;
