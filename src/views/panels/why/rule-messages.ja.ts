import type { Translation } from '../../i18n/format';
import type en from './rule-messages.en';

export default {
  partitioned:
    'ネットワーク分断はパケットを黙って捨てます。どのノードにも通知はなく、PING に応答がないことで初めて気づきます。',
  linkCut:
    '切断されるのは 2 ノード間のパケットだけです。ほかのノードは両方に到達でき、両方についてゴシップを流します。',
  healed: '通信は TCP の次の再送か次の新規接続で再開するため、ネットワークの復旧より少し遅れます。',
  latencyChanged:
    '遅延はレプリケーションにもハートビートにも影響し、書き込みがマスターにしかない時間を長くします。',
  killed:
    '接続は即座にリセットされますが、障害判定には使われません。ほかのノードはノードタイムアウトの間、PONG を待ち続けます。',
  paused:
    'カーネルは接続を保ち、届いたデータをバッファします。ほかのノードからは、応答の遅いノードに見えます。',
  resumed:
    '停止前の認識のまま動き出すため、状況の変化を知る前に、バッファされたコマンドを処理することがあります。',
  shutDown:
    '正常なシャットダウンでも引き継ぎは行われません。ほかのノードはクラッシュと同じくタイムアウトで検出します。',
  wiped:
    'キーは RDB か AOF に、ノード ID とスロットは nodes.conf に保存されます。片方だけが失われることもあります。',
  reset:
    'リセットしたノードはクラスターを忘れます。通知はされないため、クラスターの側はそのノードを覚えたままです。',
  'started.first':
    '新しいノードはスロットを持たないマスターで、MEET で紹介されるまで自分しか知りません。',
  'started.empty':
    '読み込む RDB も AOF もないため、{node} はキーなしで起動します。役割とスロットは、nodes.conf が残っていればそこから復元されます。',
  'started.rdb':
    '{node} は最後のスナップショット（キー {keys:number} 個）に戻ります。それ以降の書き込みはディスクにありません。',
  'started.aof':
    '{node} は AOF を再生します（キー {keys:number} 個）。AOF にはレプリケーション ID がないため、次の同期は完全同期になります。',
  handshakeStarted:
    'MEET はハンドシェイクを始めるだけです。最初の PONG で本当の ID がわかり、その後ゴシップで広まります。',
  peerAdded:
    '既知のノードがゴシップで伝えたノードは信頼されるため、MEET 1 回で全ノードがつながります。',
  peerForgotten:
    '忘れた ID は {banSeconds} 秒間ブラックリストに載ります。その後は、まだ知っているノードのゴシップで戻ってきます。',
  peerAddressLost:
    'そのアドレスで別の ID が応答したため、元の ID は `noaddr` になります。PING されなくなるので、FAIL にもなりません。',
  peerSuspected:
    'PING への応答を {pingAgeSeconds:number} 秒待ちました。ノードタイムアウトは {nodeTimeoutSeconds:number} 秒です。PFAIL は 1 ノードの見解にすぎず、フェイルオーバーは始まりません。',
  suspicionCleared: '自分のリンクで PONG を 1 回受け取れば、PFAIL は解除されます。',
  failureReported:
    '数えるのはマスターの報告だけです。現在 {reports} 件で、FAIL には {quorum} 件必要です。',
  peerFailed:
    '{size} 台のマスターのうち {reports} 台（{reporters}）が {windowSeconds:number} 秒以内に報告しました。FAIL には過半数の {quorum} 台が必要です。',
  failHeard: '既知のノードからの FAIL メッセージは、無条件に受け入れられます。',
  failCleared: 'スロットを持たないノードは、PING に応答した時点で FAIL が解除されます。',
  'failCleared.slotOwner':
    'スロットを持つマスターの FAIL は、ノードタイムアウトの 2 倍が経つまで解除されません。レプリカが引き継ぐ時間を残すためです。',
  clusterUp:
    '{node} からは過半数のマスターが見え、必要なスロットもそろっています。この判定は各ノードが自分で行います。',
  'clusterDown.minority':
    '{node} が到達できるマスターは {size} 台中 {reachable} 台で、{quorum} 台必要です。反対側でマスターが交代しているかもしれないため、少数派は処理を止めます。',
  'clusterDown.uncovered':
    '`cluster-require-full-coverage yes` では、担当が不在のスロットが 1 つでもあると、正常なシャードも含めてすべて停止します。',
  electionScheduled:
    '待ち時間は 500 ms、0〜499 ms の乱数、自分より新しいレプリカ 1 台につき 1000 ms（ランク {rank}）の合計で、{delayMs} ms です。そのため、通常は最も新しいレプリカが先に立候補します。',
  'electionScheduled.manual': '手動フェイルオーバーには FAIL も待ち時間も不要です。',
  rankWorsened:
    'ほかのレプリカのほうが新しいとわかったため、ランク {rank} に下がり、さらに {addedMs} ms 待ちます。',
  electionStarted:
    '新しいエポック {epoch} で立候補します。必要なのは {quorum} 票で、交代対象も含めた、スロットを持つマスターの過半数です。',
  voteGranted:
    'マスターはエポック {epoch} で 1 票だけ持ち、最初に届いた有効な要求に投じます。オフセットは比較しません。',
  voteReceived:
    'エポック {epoch} で必要な {quorum} 票のうち {votes} 票です。投票するのはスロットを持つマスターだけで、交代対象のマスターも母数に含まれます。',
  'voteDenied.staleEpoch':
    '要求のエポックは {requestEpoch} ですが、投票側はすでに {currentEpoch} に進んでいます。',
  'voteDenied.alreadyVoted':
    'エポック {currentEpoch} ではすでに投票済みです。投票は全シャードを通じて 1 エポックに 1 回です。',
  'voteDenied.isMaster':
    '投票側からは候補がマスターに見えています。立候補できるのはレプリカだけです。',
  'voteDenied.unknownMaster': '候補がどのマスターのレプリカなのか、投票側は知りません。',
  'voteDenied.masterIsUp': '投票側は {master} を FAIL と見なしておらず、手動の要求でもありません。',
  'voteDenied.votedRecently':
    '{master} の交代に投票してからノードタイムアウトの 2 倍が経っておらず、あと {remainingSeconds:number} 秒は投票しません。',
  'voteDenied.staleSlots':
    '候補はスロット {slot} をエポック {requestEpoch} で主張していますが、投票側はエポック {slotEpoch} の担当を知っています。',
  electionExpired:
    'ノードタイムアウトの 2 倍の間に得たのは、必要な {quorum} 票のうち {votes} 票でした。{retryInSeconds:number} 秒後に再び立候補できます。',
  'electionStalled.staleData':
    'データは {dataAgeSeconds:number} 秒前のもので、上限は {limitSeconds:number} 秒（PING 間隔 + ノードタイムアウト × 有効係数）です。',
  'electionStalled.neverSynced':
    '起動してから一度もマスターと同期していないため、データは無限に古いものとして扱われます。',
  electionWon: 'エポック {epoch} で {votes} 票を得ました。必要数は {quorum} 票です。',
  promoted:
    '{oldMaster} の {slotCount:number} 個のスロットを、コンフィグエポック {configEpoch} ですべて引き継ぎます。どのノードでも高いエポックが優先され、オフセット {offset} より先のデータは失われます。',
  'manualFailoverAccepted.default':
    'マスターが書き込みを止め、レプリカが追いついてから投票が行われます。応答済みの書き込みは失われません。',
  'manualFailoverAccepted.force':
    'FORCE はマスターを待たないため、書き込みが失われることがあります。過半数の票は必要です。',
  'manualFailoverAccepted.takeover':
    'TAKEOVER は誰にも確認せず、レプリカが自分で新しいエポックを取ります。書き込みが失われたり、一時的に 2 台のマスターが同じスロットを担当したりすることがあります。',
  writesPaused:
    'レプリカが追いつく目標を固定するため、マスターはオフセット {offset} で書き込みを保留します。',
  caughtUpForFailover:
    'オフセットが停止中のマスターと同じ {offset} になり、すべての書き込みがそろいました。',
  manualFailoverTimedOut:
    '手動フェイルオーバーの制限時間は双方とも 5 秒です。OK は受け付けたという意味にすぎません。',
  epochBumped:
    '自分の主張が既知のどの主張よりも優先されるよう、投票なしでコンフィグエポック {configEpoch} を取ります。',
  'epochBumped.collision':
    '2 台のマスターが同じコンフィグエポックを持つことはできません。ID の小さいほうが {configEpoch} に進みます。',
  slotsRebound:
    '{owner} がコンフィグエポック {configEpoch} で主張しました。主張は、より低いエポックの担当や担当不在に優先します。',
  slotsAssigned:
    'このコマンドが変えるのは、このノード自身の対応表だけです。ほかのノードは担当のハートビートから知ります。',
  updateSent:
    '{to} はエポック {staleEpoch} で主張しましたが、そのスロットは {owner} がエポック {configEpoch} で担当しています。新しい情報を持つノードが訂正します。',
  'following.command':
    'CLUSTER REPLICATE による指示です。自分のデータは {master} のもので置き換えられます。',
  'following.lostLastSlot':
    'マスターの最後のスロットがほかのノードに移ると、そのマスターとレプリカは新しい担当 {master} に従います。',
  'following.masterIsReplica':
    'クラスターではレプリカを多段にしません。マスターがレプリカになったため、{master} に直接つなぎます。',
  'following.orphanedMaster':
    '{master} は 5 秒間レプリカがなく、このノードのマスターには移行バリアを超える余分なレプリカがありました。',
  dirtyKeysDeleted:
    'ほかのノードのものになったスロットのキーは保持できません。移動ではなく削除されます（{keys:number} 個）。',
  'slotOpened.migrating':
    'スロット {slot} の担当は変わらず、手元にあるキーは処理します。それ以外のキーには ASK で {peer} を案内します。',
  'slotOpened.importing':
    'スロット {slot} はまだ担当ではなく、ASKING の直後のコマンドだけを処理します。',
  keysMigrated:
    'MIGRATE は各キーを {target} に復元してから手元で削除します。その間、移行元全体が {blockedMs:number} ms ブロックされました。',
  migrateFailed:
    'キーは {target} の確認を受けてから削除されます。タイムアウトの後は、両方のノードに残ることがあります。',
  partialSyncDone:
    '履歴がマスターの履歴の途中までと一致し、残りがバックログにあったため、差分だけが送られました。',
  'fullSyncNeeded.noHistory':
    'レプリカには続きを受け取れる履歴がないため、スナップショット全体が必要です。',
  'fullSyncNeeded.otherHistory':
    'レプリカのレプリケーション ID はマスターのものと異なるため、オフセットを比較できません。',
  'fullSyncNeeded.aheadOfMaster':
    'レプリカは旧履歴で新マスターより先まで進んでいました。Redis はマージしないため、その分は捨てられます。',
  'fullSyncNeeded.beyondBacklog':
    'レプリカが受け取っていない部分は、すでにマスターのバックログにありません。',
  fullSyncDone:
    '完全同期は、どちらのデータが良いかに関係なくすべてを置き換えます。レプリカのキー数は {keysBefore:number} から {keys:number} になりました。',
  'commandAnswered.read':
    'キーはスロット {slot} にあり、{node} は自分がそれを処理できると認識しています。',
  'commandAnswered.write':
    '{node} は自分がスロット {slot} の担当だと認識しています。応答と複製は同時に行われ、レプリカを待ちません。',
  'commandAnswered.asking':
    'ASKING により、インポート中のスロット（ここでは {slot}）で 1 コマンドだけ実行できます。',
  'commandAnswered.MOVED':
    'キーのスロット {slot} は、{node} の認識ではほかのノードの担当です。ノードは転送しないため、クライアントがそちらへ行き、担当を覚えておく必要があります。',
  'commandAnswered.ASK':
    'スロット {slot} は移行中で、{node} にそのキーはありません。担当はまだ変わっていないため、リダイレクトはこのコマンド限りです。',
  'commandAnswered.TRYAGAIN':
    'スロット {slot} は移行の途中で、これらのキーがすべて 1 つのノードにそろっていません。',
  'commandAnswered.CROSSSLOT':
    '1 つのコマンドのキーは、同じノード上であっても、すべて同じスロットになければなりません。最初のキーはスロット {slot} です。',
  'commandAnswered.CLUSTERDOWN':
    '`cluster_state:fail` の間、{node} は正常なスロットであってもキーを伴うコマンドを拒否します。',
  'commandAnswered.unserved': '{node} の認識では、スロット {slot} に担当がいません。',
  'commandAnswered.NOREPLICAS':
    '`min-replicas-max-lag` 以内に ACK を返したレプリカが `min-replicas-to-write` に足りません。',
  'commandAnswered.OOM':
    '{node} は `maxmemory` を超えており、ポリシーでは十分に解放できません。上限はクラスター全体ではなくノードごとです。',
  commandAnswered: 'この応答はコマンド自体についてのもので、単体の Redis でも同じ結果になります。',
  writesLost:
    'レプリケーションは非同期で、最後のフェイルオーバーが優先されます。{successor} が {node} から受け取っていなかった分は、マージされずに捨てられます。',
  'writesLost.staleMaster':
    '{node} は {successor} がスロットを引き継いだことを知らず、応答を返し続けました。知った時点で、これらの書き込みを捨てます。',
  'writesLost.restartedEmpty':
    '交代する前に戻ったマスターは、データの有無にかかわらずスロットを持ち続けます。レプリカもその空の状態を複製します。',
  'writesLost.oldSnapshot':
    '交代する前に戻ったマスターはスロットを持ち続けます。レプリカもそのスナップショットまで巻き戻されます。',
  'writesLost.dirtySlots':
    '担当は主張によって移りますが、キーは MIGRATE でしか移りません。キーが {node} に残ったまま {successor} がスロットを取得しました。',
  'writesLost.reset': '{node} は、有効な唯一のコピーを持ったままデータを置き換えました。',

  // What happened, for the links of a chain that the narration passes over.
  'did.shutdownRequested': '{node} にシャットダウンが要求されました。',
  'did.saved': '{node} がスナップショットを保存しました。',
  'did.handshakeExpired': '{node} は {address} とのハンドシェイクをあきらめました。',
  'did.ownAddressLearnt': '{node} が自分のアドレスを知りました。',
  'did.peerAddressChanged': '{node} が {peer} の新しいアドレスを記録しました。',
  'did.peerAddressLost': '{node} は {peer} のアドレスに別のノードを見つけました。',
  'did.suspicionCleared': '{node} は {peer} への疑いを解きました。',
  'did.failureReported': '{reporter} は {peer} に到達できないことを {node} に伝えました。',
  'did.failHeard': '{node} は {peer} の FAIL を {from} から受け取りました。',
  'did.rankWorsened': '{node} は立候補を遅らせました。',
  'did.voteGranted': '{node} が {candidate} に投票しました。',
  'did.electionWon': '{node} が選挙に勝ちました。',
  'did.pausedOffsetHeard': '{node} はマスターの最終オフセット {offset} を受け取りました。',
  'did.caughtUpForFailover': '{node} は書き込みを止めたマスターに追いつきました。',
  'did.epochBumped': '{node} は自分でコンフィグエポック {configEpoch} を取りました。',
  'did.epochSet': '{node} にコンフィグエポック {configEpoch} が設定されました。',
  'did.peerDemoted': '{node} は {peer} がレプリカになったことを知りました。',
  'did.slotClosed': '{node} がスロット {slot} の移行状態を解除しました。',
  'did.masterLinkOpening': '{node} が {master} に接続しています。',
  'did.masterLinkRefused': '{master} は {node} の接続を拒否しました。',
  'did.masterLinkTimedOut': '{node} のレプリケーション接続がタイムアウトしました。',
  'did.masterLinkLost': '{node} は {master} との接続を失いました。',
  'did.syncRequested': '{node} は {master} にオフセット {offset} からの続きを要求しました。',
  'did.syncPostponed': '{master} はまだ {node} に同期を提供できません。',
  'did.partialSyncAccepted': '{node} は {replica} の部分同期を受け入れました。',
  'did.fullSyncNeeded': '{node} は {replica} に完全同期が必要だと判断しました。',
  'did.snapshotSent': '{node} が {replica} にスナップショットを送りました。',
  'did.replicaOnline': '{replica} が {node} と同期しました。',
  'did.replicaLost': '{node} は {replica} との接続を失いました。',
  'did.fullSyncStarted': '{node} が {master} からの完全同期を始めました。',
  'did.replicationIdChanged': '{node} が新しいレプリケーション履歴を始めました。',
  'did.backlogFreed': '{node} がバックログを解放しました。',
} satisfies Translation<typeof en>;
