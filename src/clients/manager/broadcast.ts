import type { Program } from '../program';
import { rawReply } from '../redis-cli/format-reply';
import { leadingInteger } from '../redis-cli/options';
import { loadCluster } from './cluster';
import { parseTarget, send, textOf } from './node';
import type { Options } from './options';
import { say, stop } from './output';

export function* call(options: Options): Program {
  const { args, switches } = options;
  const { nodes } = yield* loadCluster(yield* parseTarget(args.slice(0, 1)), options);
  const command = args.slice(1);
  yield* say(`>>> Calling ${command.join(' ')}`);
  for (const node of nodes) {
    if (switches.has(node.masterId ? '--cluster-only-masters' : '--cluster-only-replicas'))
      continue;
    const reply = yield* send(node, ...command);
    yield* say(`${node.label}: ${reply ? rawReply(reply) : 'Failed!'}`);
  }
}

export function* setNodeTimeout(options: Options): Program {
  const entry = yield* parseTarget(options.args.slice(0, 1));
  const timeoutMs = leadingInteger(options.args[1] ?? '');
  if (timeoutMs < 100) {
    yield* stop('Setting a node timeout of less than 100 milliseconds is a bad idea.', 'stderr');
  }
  const { nodes } = yield* loadCluster(entry, options);
  yield* say('>>> Reconfiguring node timeout in every cluster node...');
  let good = 0;
  for (const node of nodes) {
    let reply = yield* send(node, 'CONFIG', 'SET', 'cluster-node-timeout', timeoutMs);
    if (reply?.type === 'status') reply = yield* send(node, 'CONFIG', 'REWRITE');
    if (reply?.type === 'status') {
      good++;
      yield* say(`*** New timeout set for ${node.label}`);
    } else {
      yield* say(`ERR setting node-timeout for ${node.label}: ${textOf(reply)}`);
    }
  }
  yield* say(`>>> New node timeout set. ${good} OK, ${nodes.length - good} ERR.`);
}
