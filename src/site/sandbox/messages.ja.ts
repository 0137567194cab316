import type { Translation } from '../../views/i18n/format';
import type en from './messages.en';

export default {
  toolbar: 'この実行',
  scenes: 'シーン',
  runs: '開く・保存',
  share: '共有',
  help: 'キーボードショートカット',
  undo: '元に戻す',
  undoHelp: '置き換える前の実行や、捨てた続きを取り戻します',
  opening: '実行を再生しています…',
  stopOpening: '中止',
  atLine: '{line} 行目: {cause}',
  'unopened.link': 'リンクを開けませんでした。{cause}',
  'unopened.file': 'ファイルを開けませんでした。{cause}',
  'unopened.run': '実行を開けませんでした。{cause}',
  notText: 'ファイルを開けませんでした。UTF-8 のテキストで保存したスクリプトではありません。',
  unknownScene: '「{name}」というシーンはありません。「シーン」から選んでください。',
  otherEngine:
    'この実行はエンジン {saved} で作られたものを、エンジン {own} で再生しています。コマンドは同じですが、タイミングや結果が異なる場合があります。',
  earlierKept: 'それまでの実行は「開く・保存」に残してあります。',
  goBack: 'その実行に戻る',
  download: 'ダウンロード',
  'stored.corrupt':
    'このブラウザに保存されていた実行が壊れています。データは退避し、サンドボックスを新しく始めました。',
  'stored.newer':
    'このブラウザに保存されていた実行は、新しいバージョンのラボのものです。データは退避し、サンドボックスを新しく始めました。',
} satisfies Translation<typeof en>;
