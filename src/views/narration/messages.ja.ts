import type { Translation } from '../i18n/format';
import type en from './messages.en';

export default {
  why: 'なぜ？',
  empty: 'まだ何も起動していません。',
  quiet: '{count} 台のノードが動いています。',
  partitioned: '{side} がほかのノードから切り離されました。',
  partitionedMany: '{count} 台のノードがほかのノードから切り離されました。',
  linkCut: '{ends} の間の通信が切れました。',
  busCut: '{ends} の間のクラスターバスが切れました。',
  healed: 'ネットワークが復旧しました。ノードはまだ気づいていません。',
  latencyChanged: 'すべてのメッセージの遅延が {ms:number} ms になりました。',
  linkSlowed: '{ends} の間の遅延が {ms:number} ms になりました。',
  started: '{node} が起動しました。ほかのノードはまだ知りません。',
  restartedAsStranger: '{node} はクラスターの情報を失い、新しい ID で再起動しました。',
  restartedFromDisk: '{node} が再起動し、ディスクからキーを {count} 個読み込みました。',
  restartedEmpty: '{node} が再起動しました。クラスターの構成は覚えていますが、キーはありません。',
  killed:
    '{node} が強制終了されました。ノードタイムアウトが過ぎるまでは、どのノードも障害を疑いません。',
  paused: '{node} が一時停止しました。接続は開いたままですが、応答はありません。',
  resumed: '{node} が再開しました。認識は停止前のままです。',
  shutDown: '{node} がシャットダウンしました。',
  wiped: '{node} のディスク上のファイルが削除されました。',
  reset: '{node} がリセットされ、ほかのノードをすべて忘れました。',
  handshakeStarted: '{node} が {address} とのハンドシェイクを始めました。',
  peerAdded: '{node} が {peer} を認識しました。ほかのノードにはゴシップで伝わります。',
  peerForgotten: '{node} が {peer} を忘れました。{banSeconds} 秒間はそのゴシップも無視します。',
  peerSuspected:
    '{node} は {peer} から {seconds} 秒間応答がないため、障害を疑っています（PFAIL）。',
  peerFailed:
    'マスター {size} 台中 {reports} 台の意見が一致し、{node} が {peer} の障害を全員に知らせます（FAIL）。',
  failCleared: '{peer} が再び応答したため、{node} は FAIL を解除しました。',
  clusterUp: '{node} は全スロットの担当を確認し、コマンドの受け付けを再開しました。',
  'clusterDown.minority':
    '{node} はマスター {size} 台中 {reachable} 台にしか届かないため、コマンドの受け付けを止めました。',
  'clusterDown.uncovered':
    '動いているマスターのないスロットがあるため、{node} はコマンドの受け付けを止めました。',
  electionScheduled:
    '{master} の障害を受け、レプリカ {node} は {seconds} 秒待ってから立候補します。',
  electionStarted: '{node} がエポック {epoch} で投票を求めています。必要なのは {quorum} 票です。',
  voteReceived: '{voter} が {node} に投票しました。必要な {quorum} 票のうち {votes} 票です。',
  voteDecisive: '{voter} の票で、{node} は過半数に達しました。',
  'voteDenied.staleEpoch': '依頼のエポックが古いため、{node} は {candidate} に投票しません。',
  'voteDenied.alreadyVoted':
    'このエポックでは投票済みのため、{node} は {candidate} に投票しません。',
  'voteDenied.isMaster': '{node} は {candidate} をマスターだと認識しているため、投票しません。',
  'voteDenied.unknownMaster': '{candidate} のマスターが分からないため、{node} は投票しません。',
  'voteDenied.masterIsUp':
    '{node} はマスターが障害中だと考えていないため、{candidate} に投票しません。',
  'voteDenied.votedRecently':
    '同じマスターの後任に投票したばかりのため、{node} は {candidate} に投票しません。',
  'voteDenied.staleSlots':
    'スロットにより新しい担当がいるため、{node} は {candidate} に投票しません。',
  electionExpired:
    '{node} の得票は必要な {quorum} 票のうち {votes} 票でした。{seconds} 秒後に再挑戦します。',
  electionStalled: 'データが古すぎるため、{node} は立候補しません。',
  promoted:
    '{node} がエポック {configEpoch} でマスターになり、{oldMaster} のスロットを引き継ぎました。',
  'manualFailover.default': '{node} が交代のため、マスターに書き込みの停止を求めています。',
  'manualFailover.force': '{node} はマスターの同意なしで立候補します。',
  'manualFailover.takeover': '{node} は投票なしでマスターを引き継ぎます。',
  writesPaused: '{replica} が追いつくまで、{node} は書き込みを保留します。',
  manualFailoverTimedOut: '時間切れのため、{node} は手動フェイルオーバーを中止しました。',
  following: '{node} が {master} のレプリカになりました。',
  demoted: '{node} はスロットが {master} に移ったと知り、そのレプリカになりました。',
  updateSent: '{to} が古いエポックでスロットを主張したため、{node} が訂正を送りました。',
  slotsRebound:
    'エポック {configEpoch} の {owner} が優先され、{node} は {count} スロットを手放しました。',
  slotsClaimed: '{node} は、スロット {slot} から {count} 個を自分の担当として記録しました。',
  slotsAssigned: '{node} は、スロット {slot} から {count} 個の担当を {owner} として記録しました。',
  dirtyKeysDeleted: '{node} は担当でなくなったスロットのキーを {count} 個削除しました。',
  writesLost:
    '{successor} が引き継ぎましたが、{node} が応答済みの書き込み {count} 件は届いておらず、失われました。',
  'writesLost.staleMaster':
    '{node} は書き込みに応答しましたが、スロットはすでに {successor} のもので、この書き込みは残りません。',
  'writesLost.restart': '{node} は、応答済みの書き込み {count} 件を失った状態で戻りました。',
  migrating: '{node} がスロット {slot} を {peer} へ移行中です。担当はまだ変わりません。',
  importing: '{node} は {peer} からスロット {slot} を受け取る準備ができました。',
  keysMigrated: '`{key}` を含む {count} 個のキーが {node} から {target} へ移りました。',
  migrateFailed: '{target} から応答がないため、キーは {node} に残ります。',
  partialSyncDone: '{node} は中断したところから {master} に追いつきました。',
  fullSyncDone: '{node} が {master} からキーを {count} 個コピーしました。',
  fullSyncReplaced: '{node} は自分のデータを捨て、{master} からキーを {count} 個コピーしました。',
  served: '`{key}` はスロット {slot} にあり、{node} が応答しました。',
  written: '{node} はスロット {slot} で `{command}` を実行し、レプリカを待たずに応答しました。',
  queued: '{node} は `{command}` を `EXEC` までキューに入れました。',
  servedAsking: 'クライアントが先に `ASKING` を送り、{node} が `{key}` を処理しました。',
  MOVED: '{node} はスロット {slot} を処理しません。MOVED: 今後は {target} に送ります。',
  ASK: 'スロット {slot} は移行中で、{node} に `{key}` はありません。ASK: 今回だけ {target} に送ります。',
  CROSSSLOT: 'キーが別々のスロットにあるため、{node} は `{command}` を拒否しました。',
  CLUSTERDOWN: '{node} はクラスターが停止中だと判断し、`{command}` を拒否しました。',
  TRYAGAIN: 'スロット {slot} は移行中で、{node} にはキーの一部しかありません（TRYAGAIN）。',
  NOREPLICAS: '連絡の取れるレプリカが足りないため、{node} は書き込みを拒否しました。',
  READONLY: '{node} はレプリカなので、書き込みを受け付けません。',
  refused: '{node} は `{command}` にエラーを返しました。',
  voteGranted:
    '{node} が {candidate} に投票します。エポック {epoch} で各マスターが持つのは 1 票です。',
} satisfies Translation<typeof en>;
