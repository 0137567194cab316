import type { Translation } from '../i18n/format';
import type en from './messages.en';

export default {
  crashed:
    'ラボの内部でエラーが発生しました。入力した内容は失われていません。スクリプトを使うと、この実行とエラーを再現できます。',
  saveScript: 'スクリプトをダウンロード',
  dismiss: '閉じる',
  resize: 'ターミナルとパネルの高さ',
} satisfies Translation<typeof en>;
