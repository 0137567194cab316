export default {
  partitioned:
    'A partition drops packets silently. No node is told: each finds out only when its pings go unanswered.',
  linkCut:
    'A cut drops packets between two nodes only. The others still reach both, and gossip about both.',
  healed:
    'Traffic resumes with TCP’s next retransmission or the next new connection, so a little after the network is whole.',
  latencyChanged:
    'Latency delays replication and heartbeats alike. It widens the window in which a write is on the master only.',
  killed:
    'Its connections are reset at once, but that counts for nothing: the others still wait a whole node timeout for a PONG.',
  paused:
    'The kernel keeps its connections open and buffers what arrives. To the others it looks like a node that is slow to answer.',
  resumed:
    'It carries on with the beliefs it had, and may serve buffered commands before it hears what has changed.',
  shutDown:
    'A clean shutdown hands nothing over. The others must detect it by timeout, as they would a crash.',
  wiped:
    'Keys are in the RDB or AOF file; the node’s ID and slots are in nodes.conf. Either can be lost without the other.',
  reset:
    'A reset makes the node forget the cluster. Nobody is told, so the cluster doesn’t forget the node.',
  'started.first':
    'A new node is a master with no slots, and knows only itself until it is introduced by MEET.',
  'started.empty':
    'With no RDB or AOF to load, {node} starts with no keys. Its role and slots come from nodes.conf, if that survived.',
  'started.rdb':
    '{node} goes back to its last snapshot (keys: {keys:number}). Whatever was written after it is not on its disk.',
  'started.aof':
    '{node} replays its append-only file (keys: {keys:number}). That holds no replication ID, so its next sync is a full one.',
  handshakeStarted:
    'MEET only starts a handshake. The node gets its real ID from the first PONG, and gossip then spreads it.',
  peerAdded:
    'A node trusts whoever a known node gossips about, so one MEET is enough to join everyone.',
  peerForgotten:
    'A forgotten ID is banned for {banSeconds} s. After that, gossip from any node that still knows it brings it back.',
  peerAddressLost:
    'Another ID answered at that address, so the old one is marked `noaddr`. It is no longer pinged, and so never fails.',
  peerSuspected:
    'Its ping had waited {pingAgeSeconds:number} s, and the node timeout is {nodeTimeoutSeconds:number} s. PFAIL is one node’s opinion, and starts no failover.',
  suspicionCleared: 'One PONG on the node’s own link clears PFAIL.',
  failureReported: 'Only masters’ reports count. It has {reports}, and FAIL takes {quorum}.',
  peerFailed:
    '{reports} of {size} masters ({reporters}) reported it within {windowSeconds:number} s. FAIL takes a majority, which is {quorum}.',
  failHeard: 'A FAIL message from any known node is believed without question.',
  failCleared: 'A node that owns no slots is cleared of FAIL as soon as it answers a ping.',
  'failCleared.slotOwner':
    'A master that still owns slots is cleared only once its FAIL is two node timeouts old, which gives a replica time to take over.',
  clusterUp:
    '{node} sees a majority of the masters, and as much slot coverage as it requires. Each node judges this for itself.',
  'clusterDown.minority':
    '{node} can reach {reachable} of {size} masters and needs {quorum}. A minority stops serving, since the other side may be replacing its masters.',
  'clusterDown.uncovered':
    'With `cluster-require-full-coverage yes`, one slot without a working owner stops every shard, the healthy ones too.',
  electionScheduled:
    'It waits 500 ms, a random 0–499 ms, and 1000 ms for each fresher sibling (rank {rank}): {delayMs} ms in all. So the freshest replica usually asks first.',
  'electionScheduled.manual': 'A manual failover needs no FAIL, and has no delay.',
  rankWorsened:
    'A sibling turned out to have more of the stream, so it drops to rank {rank} and waits {addedMs} ms longer.',
  electionStarted:
    'It takes a new epoch, {epoch}, and needs {quorum} votes: a majority of the masters that own slots, counting the one it would replace.',
  voteGranted:
    'A master has one vote in epoch {epoch}, and gives it to the first valid request. It never compares offsets.',
  voteReceived:
    'That makes {votes} of the {quorum} needed in epoch {epoch}. Only masters with slots vote, and the master to be replaced still counts towards the total.',
  'voteDenied.staleEpoch':
    'The request is for epoch {requestEpoch}, and the voter is already at {currentEpoch}.',
  'voteDenied.alreadyVoted':
    'It has already voted in epoch {currentEpoch}. One vote an epoch covers all shards.',
  'voteDenied.isMaster':
    'In the voter’s view the candidate is a master, and only replicas may stand.',
  'voteDenied.unknownMaster': 'The voter doesn’t know which master the candidate replicates.',
  'voteDenied.masterIsUp':
    'The voter doesn’t hold {master} to be FAIL, and the request isn’t a manual one.',
  'voteDenied.votedRecently':
    'It voted to replace {master} less than two node timeouts ago, and won’t again for {remainingSeconds:number} s.',
  'voteDenied.staleSlots':
    'The candidate claims slot {slot} at epoch {requestEpoch}, and the voter knows an owner at epoch {slotEpoch}.',
  electionExpired:
    'It got {votes} of the {quorum} votes needed within two node timeouts. It may stand again in {retryInSeconds:number} s.',
  'electionStalled.staleData':
    'Its data is {dataAgeSeconds:number} s old, and the limit is {limitSeconds:number} s: the ping period plus node timeout × validity factor.',
  'electionStalled.neverSynced':
    'Its link to the master hasn’t been up since it started, so its data counts as infinitely old.',
  electionWon: 'It has {votes} votes in epoch {epoch}, and needed {quorum}.',
  promoted:
    'It takes all {slotCount:number} slots of {oldMaster} at config epoch {configEpoch}. The higher epoch wins everywhere, and whatever lay beyond its offset {offset} is gone.',
  'manualFailoverAccepted.default':
    'The master stops writes, the replica catches up, and then the masters vote. No acknowledged write is lost.',
  'manualFailoverAccepted.force':
    'FORCE doesn’t wait for the master, so writes can be lost. It still needs a majority’s votes.',
  'manualFailoverAccepted.takeover':
    'TAKEOVER asks nobody: the replica gives itself a new epoch. Writes can be lost, and two masters can serve one slot for a while.',
  writesPaused:
    'The master holds writes at offset {offset}, so that the replica has a fixed point to catch up with.',
  caughtUpForFailover: 'Its offset equals the paused master’s, {offset}, so it has every write.',
  manualFailoverTimedOut:
    'Each side gives a manual failover 5 s. The OK meant only that it had been accepted.',
  epochBumped:
    'It takes config epoch {configEpoch} without a vote, so that its claim outranks every claim it knows of.',
  'epochBumped.collision':
    'Two masters may not share a config epoch. The one with the smaller ID moves on, here to {configEpoch}.',
  slotsRebound:
    '{owner} claimed them at config epoch {configEpoch}. A claim wins over a lower epoch, and over no owner at all.',
  slotsAssigned:
    'The command changes only this node’s own map. The others learn of a slot from its owner’s heartbeats.',
  updateSent:
    '{to} spoke for slots at epoch {staleEpoch} that {owner} holds at epoch {configEpoch}. Any node that knows better corrects it.',
  'following.command':
    'CLUSTER REPLICATE told it to. Its own data will be replaced by that of {master}.',
  'following.lostLastSlot':
    'When a master’s last slot goes to another node, that master and its replicas follow the new owner, {master}.',
  'following.masterIsReplica':
    'Replicas don’t chain in a cluster. Its master became a replica, so it moves up to {master}.',
  'following.orphanedMaster':
    '{master} had been without a replica for 5 s, and this node’s master had one to spare above the migration barrier.',
  dirtyKeysDeleted:
    'A master may not keep keys in a slot that another has won. They are deleted, not moved (keys: {keys:number}).',
  'slotOpened.migrating':
    'It still owns slot {slot} and serves the keys it has. For any other key there, it answers ASK and names {peer}.',
  'slotOpened.importing':
    'It doesn’t own slot {slot} yet, and serves it only for a command that follows ASKING.',
  keysMigrated:
    'MIGRATE restores each key on {target} and then deletes it here. The whole source was blocked meanwhile, for {blockedMs:number} ms.',
  migrateFailed:
    'A key is deleted only once {target} has confirmed it. After a timeout it may be on both nodes.',
  partialSyncDone:
    'Its history is a prefix of the master’s and the rest was still in the backlog, so only the difference was sent.',
  'fullSyncNeeded.noHistory':
    'The replica has no history to continue, so it needs a whole snapshot.',
  'fullSyncNeeded.otherHistory':
    'The replica’s replication ID is not one that the master has had, so their offsets can’t be compared.',
  'fullSyncNeeded.aheadOfMaster':
    'The replica went further in the old history than the new master did. Redis never merges, so the extra is thrown away.',
  'fullSyncNeeded.beyondBacklog': 'What the replica missed is no longer in the master’s backlog.',
  fullSyncDone:
    'A full sync replaces everything. The replica’s key count went from {keysBefore:number} to {keys:number}, whichever copy was better.',
  'commandAnswered.read': 'The key is in slot {slot}, which {node} serves in its own view.',
  'commandAnswered.write':
    '{node} owns slot {slot} in its own view. It replies and replicates at the same moment, and waits for no replica.',
  'commandAnswered.asking':
    'ASKING lets one command into a slot that is being imported, here {slot}.',
  'commandAnswered.MOVED':
    'The key is in slot {slot}, which in the view of {node} is another node’s. Nodes never forward: the client must go there, and should remember it.',
  'commandAnswered.ASK':
    'Slot {slot} is migrating and {node} doesn’t have the key. The slot hasn’t changed hands, so the redirect is for this one command.',
  'commandAnswered.TRYAGAIN':
    'Slot {slot} is half moved, and no one node can show that it has all of these keys.',
  'commandAnswered.CROSSSLOT':
    'All the keys of one command must be in one slot, even if their slots are on one node. The first is in {slot}.',
  'commandAnswered.CLUSTERDOWN':
    'While {node} says `cluster_state:fail` it refuses commands with keys, even for slots that are fine.',
  'commandAnswered.unserved': 'In the view of {node}, slot {slot} has no owner.',
  'commandAnswered.NOREPLICAS':
    'Fewer replicas than `min-replicas-to-write` have acknowledged within `min-replicas-max-lag`.',
  'commandAnswered.OOM':
    '{node} is over `maxmemory`, and its policy can’t free enough. The limit is for each node, not for the cluster.',
  commandAnswered:
    'This reply is about the command itself, and one Redis on its own would give it too.',
  writesLost:
    'Replication is asynchronous, and the last failover wins: what {successor} hadn’t received from {node} is dropped, never merged.',
  'writesLost.staleMaster':
    '{node} hadn’t heard that {successor} owns its slots, and so kept acknowledging. It will drop these writes as soon as it hears.',
  'writesLost.restartedEmpty':
    'A master that is back before it is replaced keeps its slots, with or without data. Its replicas will copy its emptiness.',
  'writesLost.oldSnapshot':
    'A master that is back before it is replaced keeps its slots. Its replicas will be rolled back to its snapshot.',
  'writesLost.dirtySlots':
    'Ownership moves by claim, and keys only by MIGRATE. {successor} won the slots while their keys were still on {node}.',
  'writesLost.reset': '{node} replaced its data while it held the only copy that counted.',

  // What happened, for the links of a chain that the narration passes over.
  'did.shutdownRequested': '{node} was asked to shut down.',
  'did.saved': '{node} saved a snapshot.',
  'did.handshakeExpired': '{node} gave up its handshake with {address}.',
  'did.ownAddressLearnt': '{node} learnt its own address.',
  'did.peerAddressChanged': '{node} noted a new address for {peer}.',
  'did.peerAddressLost': '{node} found another node at the address of {peer}.',
  'did.suspicionCleared': '{node} no longer suspects {peer}.',
  'did.failureReported': '{reporter} told {node} that it can’t reach {peer}.',
  'did.failHeard': '{node} heard from {from} that {peer} has failed.',
  'did.rankWorsened': '{node} put its election off.',
  'did.voteGranted': '{node} voted for {candidate}.',
  'did.electionWon': '{node} won the election.',
  'did.pausedOffsetHeard': '{node} heard its master’s final offset, {offset}.',
  'did.caughtUpForFailover': '{node} caught up with its paused master.',
  'did.epochBumped': '{node} gave itself config epoch {configEpoch}.',
  'did.epochSet': '{node} was given config epoch {configEpoch}.',
  'did.peerDemoted': '{node} learnt that {peer} is now a replica.',
  'did.slotClosed': '{node} closed slot {slot}.',
  'did.masterLinkOpening': '{node} is connecting to {master}.',
  'did.masterLinkRefused': '{master} refused a connection from {node}.',
  'did.masterLinkTimedOut': 'The replication link of {node} timed out.',
  'did.masterLinkLost': '{node} lost its link to {master}.',
  'did.syncRequested': '{node} asked {master} to continue from offset {offset}.',
  'did.syncPostponed': '{master} can’t serve a sync to {node} yet.',
  'did.partialSyncAccepted': '{node} let {replica} continue where it was.',
  'did.fullSyncNeeded': '{node} found that {replica} needs a full sync.',
  'did.snapshotSent': '{node} sent {replica} a snapshot.',
  'did.replicaOnline': '{replica} is in sync with {node}.',
  'did.replicaLost': '{node} lost its link to {replica}.',
  'did.fullSyncStarted': '{node} began a full sync from {master}.',
  'did.replicationIdChanged': '{node} began a new replication history.',
  'did.backlogFreed': '{node} freed its backlog.',
};
