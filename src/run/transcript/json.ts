import { splitAddress } from '../../engine/address';
import { myself } from '../../engine/cluster/view';
import { logLinesOf } from '../../engine/log/server-log';
import { nodeLabel } from '../lab/node-names';
import type { Run } from '../run';
import { formatLine } from '../script/line';
import { stepsOf } from './steps';

/** What `cluster-lab run --json` prints for one seed. */
export interface RunRecord {
  /** Each node's last ID, by its port, or by `HOST:PORT` where nodes share a port. */
  readonly nodes: Record<string, string>;
  readonly steps: { line: number; input: string; output: string; startMs: number; endMs: number }[];
  /** `host` is there only where the port alone is ambiguous. */
  readonly log: { ms: number; port: number; host?: string; text: string }[];
}

const toMs = (us: number): number => Math.round(us / 1000);

export function recordOf(run: Run): RunRecord {
  const { world } = run;
  const nodes = [...world.nodes.values()].map(
    ({ address, cluster }) => [nodeLabel(world, address), myself(cluster).id] as const,
  );
  const steps = stepsOf(run).map(({ line, output, startUs, endUs }) => ({
    line: line.number,
    input: formatLine(line),
    output,
    startMs: toMs(startUs),
    endMs: toMs(endUs),
  }));
  const log = run.facts.flatMap((fact) => {
    if (!('node' in fact)) return [];
    return logLinesOf(fact).map(({ text }) => {
      const { host, port } = splitAddress(fact.node);
      const isUnique = nodeLabel(world, fact.node) === String(port);
      return { ms: toMs(fact.atUs), port, ...(isUnique ? {} : { host }), text };
    });
  });
  return { nodes: Object.fromEntries(nodes), steps, log };
}
