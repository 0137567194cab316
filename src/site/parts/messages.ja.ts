import type { Translation } from '../../views/i18n/format';
import type en from './messages.en';

export default {
  copy: 'コピー',
  copied: 'コピーしました。',
  copyByHand: 'テキストを選択しました。Ctrl+C または ⌘C を押してください。',
} satisfies Translation<typeof en>;
