import type { Translation } from '../../views/i18n/format';
import type en from './messages.en';

export default {
  navigation: 'メイン',
  course: 'コース',
  sandbox: 'サンドボックス',
  tools: 'ツール',
  classroom: '授業',
  skip: '本文へ移動',
  toDark: 'ダークテーマに切り替える',
  toLight: 'ライトテーマに切り替える',
  dismiss: '閉じる',
  notFound: 'このアドレスにページはありません',
  goHome: 'ホームへ戻る',
  failed:
    'ラボの内部でエラーが発生しました（{cause}）。保存済みの内容は残っています。ページを再読み込みしてください。',
  saveScript: 'スクリプトをダウンロード',
  storageFailed:
    'ブラウザのストレージが無効か、容量がいっぱいです。ラボはこのまま使えますが、ページを閉じると今回の内容は残りません。',
} satisfies Translation<typeof en>;
