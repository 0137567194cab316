import { group } from 'd3-array';
import type { Address } from '../../engine/address';
import { countSlots } from '../../engine/cluster/slot-ranges';
import { myself, ownsSlots } from '../../engine/cluster/view';
import { isReplica, type RedisNode } from '../../engine/server/node';
import { Run } from '../../run/run';
import type { Settings } from '../import/imported';
import { nodeTimeoutMsOf } from '../import/settings';
import { InputError } from '../input-error';
import { runningNodes, servedSlots } from '../serving';

export const SCOPES = ['node', 'host', 'pair'] as const;
export const FAULTS = ['kill', 'pause', 'partition'] as const;

export const NUMBER_RANGES = {
  seeds: { least: 1, most: 1000 },
  writesPerSecond: { least: 0, most: 10_000 },
  latencyMs: { least: 0.01, most: 1000 },
} as const;
const MOST_RUNS = 50_000;

/** Plain data, so that it can be posted to a worker. */
export interface Experiment {
  /** A script that leaves a working cluster. */
  readonly setup: string;
  /** Each is set on every node after the setup, and measured on its own. `{}` changes nothing. */
  readonly variants: readonly Settings[];
  /** Whether to lose each node, each host's nodes, each pair of nodes. */
  readonly scopes: readonly (typeof SCOPES)[number][];
  readonly fault: (typeof FAULTS)[number];
  /** Each loss is run with the seeds from 1 to this. */
  readonly seeds: number;
  readonly writesPerSecond: number;
  /** One way, between any two nodes. */
  readonly latencyMs: number;
}

export const USUAL_EXPERIMENT = {
  variants: [{}],
  scopes: SCOPES,
  fault: 'kill',
  seeds: 20,
  writesPerSecond: 100,
  latencyMs: 0.1,
} as const satisfies Omit<Experiment, 'setup'>;

export interface PlannedNode {
  readonly address: Address;
  readonly host: string;
  readonly port: number;
  readonly name: string;
  readonly role: 'master' | 'replica';
  /** Its shard's place among the masters that own slots. */
  readonly shard: number | undefined;
}

/** Nodes that are lost at the same instant. */
export interface Loss {
  readonly scope: (typeof SCOPES)[number];
  readonly nodes: readonly PlannedNode[];
}

export interface Plan {
  readonly experiment: Experiment;
  readonly nodes: readonly PlannedNode[];
  readonly losses: readonly Loss[];
  /** For each variant. */
  readonly nodeTimeoutsMs: readonly number[];
  /** How many slots are served before any fault. */
  readonly slots: number;
  readonly runs: number;
}

/** Plays the setup once, to see what there is to lose. Throws `ScriptError` if it can't be run. */
export async function planExperiment(experiment: Experiment): Promise<Plan> {
  refuseBadNumbers(experiment);
  const run = await Run.open(experiment.setup, { rewindable: false });
  run.finish();
  const running = runningNodes(run.world);
  const slots = servedSlots(running);
  const assigned = Math.max(...running.map(({ cluster }) => countSlots(cluster.slots)));
  if (slots === 0 || slots < assigned) throw new InputError(0, 'whatIf.alreadyDown');
  const nodes = describeNodes(running);
  const losses = SCOPES.filter((scope) => experiment.scopes.includes(scope)).flatMap((scope) =>
    groupsToLose(scope, nodes).map((lost) => ({ scope, nodes: lost })),
  );
  const runs = losses.length * experiment.variants.length * experiment.seeds;
  if (runs === 0) throw new InputError(0, 'whatIf.nothingToLose');
  if (runs > MOST_RUNS) {
    throw new InputError(0, 'whatIf.tooManyRuns', { asked: runs, limit: MOST_RUNS });
  }
  const ownMs = Math.max(...running.map(({ config }) => config['cluster-node-timeout']));
  const nodeTimeoutsMs = experiment.variants.map((variant) => nodeTimeoutMsOf(variant, ownMs));
  return { experiment, nodes, losses, nodeTimeoutsMs, slots, runs };
}

function refuseBadNumbers(experiment: Experiment): void {
  for (const [name, { least, most }] of Object.entries(NUMBER_RANGES)) {
    const value = experiment[name as keyof typeof NUMBER_RANGES];
    const isWhole = name === 'latencyMs' || Number.isInteger(value);
    if (isWhole && value >= least && value <= most) continue;
    throw new InputError(0, 'whatIf.badNumber', { name, least, most });
  }
}

function describeNodes(running: readonly RedisNode[]): PlannedNode[] {
  const owners = running
    .filter(({ cluster }) => ownsSlots(cluster, myself(cluster)))
    .map(({ cluster }) => myself(cluster).id);
  return running.map((node) => {
    const { address, host, port, name, cluster } = node;
    const index = owners.indexOf(myself(cluster).masterId ?? myself(cluster).id);
    const role = isReplica(node) ? 'replica' : 'master';
    return { address, host, port, name, role, shard: index < 0 ? undefined : index };
  });
}

function groupsToLose(scope: Loss['scope'], nodes: readonly PlannedNode[]): PlannedNode[][] {
  const alone = nodes.map((node) => [node]);
  switch (scope) {
    case 'node':
      return alone;
    case 'host':
      return [...group(nodes, ({ host }) => host).values()];
    case 'pair':
      return nodes.flatMap((one, index) => nodes.slice(index + 1).map((other) => [one, other]));
  }
}
