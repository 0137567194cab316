export default {
  blocked: 'What is in the way',
  healthy:
    'Nothing is blocked: every running node says `cluster_state:ok`, and no master is waiting to be replaced.',
  chain: 'Why did this happen?',
  noEvent: 'Once something happens, its rule and its causes appear here.',
  latest: 'Follow the latest event',
  causes: 'Causes, latest first',
  jump: 'Go to {seconds} s',
  time: '{seconds} s',
  youRan: 'The command `{line}`',
  more: { one: 'And {count} more.', other: 'And {count} more.' },
  notPromoted: '{replica} hasn’t replaced {master}',
  notServed: 'Nobody takes over from {master}',
  down: '`cluster_state:fail` on {nodes}',
  downMany: '`cluster_state:fail` on {count} nodes',
  noFailover:
    'It has `cluster-replica-no-failover yes`, so it never stands for election by itself.',
  neverSynced:
    'It hasn’t been in sync with its master since it started, so its data counts as infinitely old.',
  staleReplica:
    'Its data is too old: {dataAgeSeconds:number} s, and `cluster-replica-validity-factor` allows {limitSeconds:number} s.',
  addressLost:
    'Another node ID answers at the master’s address. The master is `noaddr`: nobody pings it, so it never becomes FAIL.',
  noMajority:
    'There is no majority. It can reach {reachable} of {size} masters, and both FAIL and an election take {quorum}.',
  masterIsUp:
    'The master is running, and only {reports} of the {quorum} masters needed for FAIL have lost touch with it. A replica’s own opinion doesn’t count.',
  waitingForTimeout:
    'It is too early. A ping must first go unanswered for the node timeout, {nodeTimeoutSeconds:number} s.',
  waitingForReports:
    'The master is only PFAIL. It has heard {reports} of the {quorum} masters’ reports that FAIL takes; they travel with ordinary heartbeats.',
  waitingForDelay:
    'It is waiting out its election delay at rank {rank}: {remainingSeconds:number} s to go.',
  waitingForVotes:
    'It has {votes} of the {quorum} votes it needs in epoch {epoch}. A master that refuses sends no reply.',
  splitVote:
    'The vote is split. Another replica stood in epoch {epoch} too, and each master votes once an epoch. It has {votes} of {quorum}.',
  waitingForRetry:
    'Its last attempt is over, and attempts are four node timeouts apart: {remainingSeconds:number} s to go.',
  noReplica:
    'It has no running replica. Only a replica can be promoted; other masters never take on its slots by themselves.',
  failLingers:
    'It is back, but a master with slots stays FAIL for two node timeouts: {remainingSeconds:number} s to go.',
  noSlots:
    'No slot is assigned yet. Give the slots out with CLUSTER ADDSLOTSRANGE, or let `redis-cli --cluster create` do it.',
  minority:
    'Only {reachable} of {size} masters are in reach from there, and serving takes {quorum}.',
  uncoveredSlots:
    'Slots without an owner: {unassigned:number}. With `cluster-require-full-coverage yes`, that stops every shard.',
  failedOwner:
    'The slots of {failed} have no working owner. With `cluster-require-full-coverage yes`, that stops every shard.',
  rejoinDelay:
    'A master that was in a minority waits before it serves, in case it has been replaced: {remainingSeconds:number} s to go.',
  writableDelay:
    'A master serves nothing for 2 s after it starts, in case it has been replaced: {remainingSeconds:number} s to go.',
  waysOut: 'Ways out',
  'way.start': 'Start what has stopped.',
  'way.resume': 'Resume what is paused.',
  'way.heal': 'Mend the network.',
  'way.wait': 'Let time pass.',
  'way.force': 'Promote it by vote. Writes that it lacks are lost.',
  'way.takeover': 'Promote it without a vote. Dangerous if the master is still serving somewhere.',
  'way.allowFailover': 'Let it stand for election.',
  'way.ignoreDataAge': 'Accept data of any age, even none.',
  'way.servePartially': 'Serve the slots that do have an owner.',
  'way.coverSlots': 'Give the slots an owner.',
  'way.abandonSlots': 'Hand its slots out empty. Their keys are lost.',
  'way.addSlots': 'Give every slot to one node.',
};
