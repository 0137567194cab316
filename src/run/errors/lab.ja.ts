import type { LAB_ERRORS_EN } from './lab.en';

export const LAB_ERRORS_JA: Record<keyof typeof LAB_ERRORS_EN, string> = {
  'lab.noNodes': 'まだノードがありません。「lab create」でクラスターを作成してください。',
  'lab.unknownNode': '「{name}」というノードはありません。存在するノードは {nodes} です。',
  'lab.ambiguousNode':
    'ポート {name} のノードが複数あります。{nodes} のいずれかを指定してください。',
  'lab.notWhole': '「{word}」は 0 以上の整数ではありません。',
  'lab.notNumber': '「{word}」は 0 以上の数値ではありません。',
  'lab.notDirective':
    '「{word}」ではなく、--cluster-node-timeout 5000 のようなオプションを指定してください。',
  'lab.unknownDirective': '「{name}」は、このラボで使える Redis 7.4 の設定項目ではありません。',
  'lab.directiveTypo':
    '「{name}」というオプションはありません。「{suggestion}」の間違いではありませんか。',
  'lab.badDirective': '{name} の値「{value}」が不正です: {reason}',
  'lab.badPort':
    'ポート {port} は範囲外です。クラスターのノードは 10000 を足したポートも使います。',
  'lab.addressInUse': '{address} は別のノードが使用中です。',
  'lab.nameTaken': '「{name}」という名前は別のノードが使用中です。',
  'lab.alreadyCreated': '{address} にノードがすでにあるため、「lab create」を実行できません。',
  'lab.noMasters': 'クラスターにはマスターが 1 台以上必要です。',
  'lab.badNodeLine': 'CLUSTER NODES の行ではないか、ID またはスロットが重複しています: {row}',
  'lab.notSettled':
    '60 秒経ってもクラスターが安定しませんでした。ノードタイムアウトが遅延より短くなっていませんか。',
  'lab.nodeStopped': '{node} は停止しています。「lab start {node}」で起動してください。',
  'lab.nodeRunning': '{node} はすでに起動しています。',
  'lab.nodePaused':
    '{node} は一時停止中のため、シャットダウンできません。再開するか、強制終了してください。',
  'lab.nodeShuttingDown': '{node} はシャットダウン中です。',
  'lab.wipeRunning':
    '{node} は稼働中で、ファイルを書き直してしまいます。先に「lab kill {node}」を実行してください。',
  'lab.noOwner': '「{key}」が属するスロット {slot} を担当するノードがありません。',
  'lab.ownerBusy': 'このキーを担当する {address} は、現在コマンドを処理できません。',
  'lab.fillRefused': '「lab fill」は {address} で中断しました: {reply}',
  'limit.bigKeyBytes': 'キーのサイズの上限は {limit} バイト（1 TB）です（指定値: {asked}）。',
};
