import type { Translation } from '../../i18n/format';
import type en from './messages.en';

export default {
  blocked: '妨げになっているもの',
  healthy:
    '妨げになっているものはありません。稼働中のノードはすべて `cluster_state:ok` で、交代を待つマスターもありません。',
  chain: 'なぜ起きたのか',
  noEvent: '何かが起きると、その規則と原因がここに表示されます。',
  latest: '最新の出来事を追う',
  causes: '原因（新しい順）',
  jump: '{seconds} 秒へ移動',
  time: '{seconds} 秒',
  youRan: 'コマンド `{line}`',
  more: 'ほかに {count} 件あります。',
  notPromoted: '{replica} は {master} と交代していません',
  notServed: '{master} を引き継ぐノードがありません',
  down: '{nodes} が `cluster_state:fail` です',
  downMany: '{count} 台のノードが `cluster_state:fail` です',
  noFailover: '`cluster-replica-no-failover yes` が設定されているため、自分からは立候補しません。',
  neverSynced:
    '起動してから一度もマスターと同期していないため、データは無限に古いものとして扱われます。',
  staleReplica:
    'データが古すぎます。{dataAgeSeconds:number} 秒前のものですが、`cluster-replica-validity-factor` による上限は {limitSeconds:number} 秒です。',
  addressLost:
    'マスターのアドレスで別のノード ID が応答しています。マスターは `noaddr` となり PING されないため、FAIL になりません。',
  noMajority:
    '過半数がそろいません。到達できるマスターは {size} 台中 {reachable} 台で、FAIL にも選挙にも {quorum} 台必要です。',
  masterIsUp:
    'マスターは稼働中で、連絡が取れないマスターは FAIL に必要な {quorum} 台のうち {reports} 台だけです。レプリカ自身の見解は数えられません。',
  waitingForTimeout:
    'まだ早すぎます。まず、PING に応答がないままノードタイムアウト（{nodeTimeoutSeconds:number} 秒）が過ぎる必要があります。',
  waitingForReports:
    'マスターはまだ PFAIL です。FAIL に必要なマスターの報告 {quorum} 件のうち {reports} 件が届いています。報告は通常のハートビートで運ばれます。',
  waitingForDelay:
    'ランク {rank} の立候補待ち時間の途中です。残りは {remainingSeconds:number} 秒です。',
  waitingForVotes:
    'エポック {epoch} で必要な {quorum} 票のうち {votes} 票を得ています。拒否するマスターは何も返しません。',
  splitVote:
    '票が割れました。別のレプリカもエポック {epoch} で立候補しており、マスターは 1 エポックに 1 回しか投票しません。得票は {quorum} 票中 {votes} 票です。',
  waitingForRetry:
    '前回の立候補は終了しました。立候補の間隔はノードタイムアウトの 4 倍で、残りは {remainingSeconds:number} 秒です。',
  noReplica:
    '稼働中のレプリカがありません。昇格できるのはレプリカだけで、ほかのマスターが自動でスロットを引き受けることはありません。',
  failLingers:
    'すでに戻っていますが、スロットを持つマスターはノードタイムアウトの 2 倍の間 FAIL のままです。残りは {remainingSeconds:number} 秒です。',
  noSlots:
    'スロットがまだ割り当てられていません。CLUSTER ADDSLOTSRANGE か `redis-cli --cluster create` で割り当ててください。',
  minority:
    'そこから到達できるマスターは {size} 台中 {reachable} 台だけで、処理を続けるには {quorum} 台必要です。',
  uncoveredSlots:
    '担当のいないスロットが {unassigned:number} 個あります。`cluster-require-full-coverage yes` では、これで全シャードが停止します。',
  failedOwner:
    '{failed} のスロットに稼働中の担当がいません。`cluster-require-full-coverage yes` では、これで全シャードが停止します。',
  rejoinDelay:
    '少数派だったマスターは、交代済みの場合に備えて処理の再開を待ちます。残りは {remainingSeconds:number} 秒です。',
  writableDelay:
    '起動直後のマスターは、交代済みの場合に備えて 2 秒間は処理しません。残りは {remainingSeconds:number} 秒です。',
  waysOut: '解決方法',
  'way.start': '停止したノードを起動します。',
  'way.resume': '一時停止中のノードを再開します。',
  'way.heal': 'ネットワークを復旧します。',
  'way.wait': '時間を進めます。',
  'way.force': '投票で昇格させます。届いていない書き込みは失われます。',
  'way.takeover': '投票なしで昇格させます。マスターがどこかで動いていると危険です。',
  'way.allowFailover': '立候補を許可します。',
  'way.ignoreDataAge': 'データの古さを問わないようにします（空でも昇格します）。',
  'way.servePartially': '担当のいるスロットだけ処理を続けます。',
  'way.coverSlots': 'スロットに担当を割り当てます。',
  'way.abandonSlots': 'スロットを空のままほかへ割り当てます。キーは失われます。',
  'way.addSlots': 'すべてのスロットを 1 台に割り当てます。',
} satisfies Translation<typeof en>;
