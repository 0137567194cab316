import type { Bytes } from '../../engine/bytes';
import { LabError } from '../../engine/lab-error';
import type { Program } from '../program';
import { call, setNodeTimeout } from './broadcast';
import { checkCluster, showKeyCounts } from './check';
import { loadCluster, type Cluster } from './cluster';
import { create } from './create';
import { HELP } from './help';
import { addNode, deleteNode } from './membership';
import { parseTarget } from './node';
import { parseOptions, type Options } from './options';
import { stop, Stopped } from './output';
import { rebalance } from './rebalance';
import { reshard } from './reshard';

interface Subcommand {
  readonly fewest: number;
  readonly most?: number;
  run(options: Options): Program;
}

/** For the subcommands whose only argument is an entry node. */
const onCluster = (work: (cluster: Cluster) => Program): Subcommand => ({
  fewest: 1,
  *run(options) {
    yield* work(yield* loadCluster(yield* parseTarget(options.args), options));
  },
});

function* examine(cluster: Cluster, repair: boolean): Program {
  yield* showKeyCounts(cluster);
  if (!(yield* checkCluster(cluster, { repair }))) throw new Stopped();
}

const SUBCOMMANDS = new Map<string, Subcommand>([
  ['create', { fewest: 1, run: create }],
  ['check', onCluster((cluster) => examine(cluster, false))],
  ['info', onCluster(showKeyCounts)],
  ['fix', onCluster((cluster) => examine(cluster, true))],
  ['reshard', onCluster(reshard)],
  ['rebalance', onCluster(rebalance)],
  ['add-node', { fewest: 2, most: 2, run: addNode }],
  ['del-node', { fewest: 2, most: 2, run: deleteNode }],
  ['call', { fewest: 2, run: call }],
  ['set-timeout', { fewest: 2, most: 2, run: setNodeTimeout }],
  ['help', { fewest: 0, run: () => stop(HELP) }],
]);

/** `redis-cli --cluster`, given the words after that flag. Returns the exit status. */
export function* runClusterManager([name = 'help', ...words]: readonly Bytes[]): Program<number> {
  if (name === 'import' || name === 'backup') throw new LabError('manager.notSimulated', { name });
  try {
    const options = yield* parseOptions(words);
    const {
      fewest,
      most = Infinity,
      run,
    } = SUBCOMMANDS.get(name) ?? (yield* stop('Unknown --cluster subcommand', 'stderr'));
    if (options.args.length < fewest || options.args.length > most) {
      yield* stop('[ERR] Wrong number of arguments for specified --cluster sub command', 'stderr');
    }
    yield* run(options);
    return 0;
  } catch (thrown) {
    if (thrown instanceof Stopped) return 1;
    throw thrown;
  }
}
