import type { Translation } from '../../views/i18n/format';
import type en from './messages.en';

export default {
  lessonPlace: '{chapter} · レッスン {number} / {total}',
  drillPlace: '{chapter} · ドリル {number} / {total}',
  shared: 'リンクで共有されたレッスン',
  next: '次へ: {title}',
  exam: '最終試験を受ける',
  map: 'コース一覧',
  again: '別のキーでもう一度',
  noSuchLesson: 'そのレッスンはありません',
  cannotOpen: 'このレッスンは開けません',
  offline: '読み込めませんでした。接続を確認してページを再読み込みしてください。',
  otherEngine:
    '前回このレッスンを進めたあとにシミュレーターが更新されました。コマンドの再生結果が変わることがありますが、完了した記録はそのまま残ります。',
  asideCorrupt:
    '保存された進捗の一部を読み込めませんでした。データは退避してあり、その部分は最初からになります。',
  asideNewer:
    '新しいバージョンのラボで保存された進捗があります。データは退避してあります。ページを再読み込みして更新してください。',
  saveAside: 'ファイルに保存',
} satisfies Translation<typeof en>;
