import { range } from 'd3-array';
import { LIMITS } from '../../../engine/limits';

export interface Shape {
  masters: number;
  /** One count for every master, or a count for each: `1`, or `2, 1, 0`. */
  replicas: string;
  /** Masters that have joined and own no slots. */
  emptyMasters: number;
  nodeTimeoutMs: number;
  needsFullCoverage: boolean;
  keys: number;
  latencyMs: number;
}

export const USUAL_SHAPE: Shape = {
  masters: 3,
  replicas: '1',
  emptyMasters: 0,
  nodeTimeoutMs: 15_000,
  needsFullCoverage: true,
  keys: 1000,
  latencyMs: 0.1,
};

type Plan =
  { setup: string; nodes: number } | { problem: 'replicaCounts' | 'tooManyNodes'; nodes: number };

const FIRST_PORT = 7001;
// Long enough for a new replica's full sync, which Redis puts off for 5 s.
const SETTLE_SECONDS = 12;

/** The lines that build it. `lab create` makes what is even, and `add-node` the rest. */
export function planCluster(shape: Shape): Plan {
  const { masters, emptyMasters, nodeTimeoutMs, keys, latencyMs } = shape;
  const words = shape.replicas.normalize('NFKC').match(/[^\s,;、]+/g) ?? [];
  if (![1, masters].includes(words.length) || !words.every((word) => /^\d+$/.test(word))) {
    return { problem: 'replicaCounts', nodes: masters };
  }
  const counts = range(masters).map((index) => Number(words[index] ?? words[0]));
  const nodes = counts.reduce((sum, count) => sum + count, masters + emptyMasters);
  if (nodes > LIMITS.nodes) return { problem: 'tooManyNodes', nodes };

  const shared = Math.min(...counts);
  const directives =
    (nodeTimeoutMs === USUAL_SHAPE.nodeTimeoutMs
      ? ''
      : ` --cluster-node-timeout ${nodeTimeoutMs}`) +
    (shape.needsFullCoverage ? '' : ' --cluster-require-full-coverage no');
  const joiners = [
    ...counts.flatMap((count, index) =>
      range(count - shared).map(
        () => ` --cluster-slave --cluster-master-id @${FIRST_PORT + index}`,
      ),
    ),
    ...range(emptyMasters).map(() => ''),
  ];
  const lines = [
    `lab create --masters ${masters} --replicas ${shared}${directives}`,
    ...joiners.flatMap((role, index) => {
      const port = FIRST_PORT + masters * (1 + shared) + index;
      return [
        `redis-server --port ${port} --cluster-enabled yes${directives}`,
        `redis-cli --cluster add-node 127.0.0.1:${port} 127.0.0.1:${FIRST_PORT}${role}`,
        `sleep ${SETTLE_SECONDS}`,
      ];
    }),
    ...(keys > 0 ? [`lab fill ${keys}`] : []),
    ...(latencyMs === USUAL_SHAPE.latencyMs ? [] : [`lab latency ${latencyMs}`]),
  ];
  return { setup: lines.join('\n'), nodes };
}
