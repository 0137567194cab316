import { sleep } from '../../clients/program';
import { LabError } from '../../engine/lab-error';
import { finishEvent } from '../../engine/server/event-loop';
import { isPaused, isStopped, type RedisNode } from '../../engine/server/node';
import { requestShutdown, sendToProcess, startNode } from '../../engine/server/process';
import type { Sim } from '../../engine/simulation/sim';
import type { World } from '../../engine/world';
import { inLab } from '../lab-program';
import { findNodes, nodeLabel } from './node-names';
import type { LabVerb } from './verb';

const POLL_US = 100_000;

export function refuseAny(
  world: World,
  nodes: RedisNode[],
  isUnfit: (node: RedisNode) => boolean,
  code: string,
): void {
  const unfit = nodes.find(isUnfit);
  if (unfit) throw new LabError(code, { node: nodeLabel(world, unfit.address) });
}

/** Acts on each node, or, if any of them is unfit, on none. */
function nodeVerb(
  name: string,
  act: (sim: Sim, node: RedisNode) => void,
  check: (world: World, nodes: RedisNode[]) => void = () => undefined,
): LabVerb {
  const verb: LabVerb = {
    usage: `lab ${name} PORT…`,
    run: (words) =>
      inLab(({ sim, job }) => {
        const nodes = findNodes(sim.world, words, verb);
        check(sim.world, nodes);
        for (const node of nodes) {
          sim.cause = job.cause;
          act(sim, node);
        }
      }),
  };
  return verb;
}

const mustRun = (world: World, nodes: RedisNode[]): void =>
  refuseAny(world, nodes, isStopped, 'lab.nodeStopped');

export const kill = nodeVerb('kill', (sim, node) => sendToProcess(sim, node, { type: 'kill' }));
export const resume = nodeVerb(
  'resume',
  (sim, node) => sendToProcess(sim, node, { type: 'resume' }),
  mustRun,
);

export const pause = nodeVerb(
  'pause',
  (sim, node) => sendToProcess(sim, node, { type: 'pause' }),
  (world, nodes) => {
    mustRun(world, nodes);
    refuseAny(world, nodes, ({ process }) => process.value === 'draining', 'lab.nodeShuttingDown');
  },
);

export const start = nodeVerb('start', startNode, (world, nodes) =>
  refuseAny(world, nodes, (node) => !isStopped(node), 'lab.nodeRunning'),
);

const terminate = nodeVerb(
  'stop',
  (sim, node) => {
    if (node.process.value !== 'running') return;
    requestShutdown(sim, node, { bySignal: true });
    finishEvent(sim, node);
  },
  (world, nodes) => refuseAny(world, nodes, isPaused, 'lab.nodePaused'),
);

export const stop: LabVerb = {
  usage: terminate.usage,
  *run(words) {
    yield* terminate.run(words);
    const isDraining = ({ process }: RedisNode): boolean => process.value === 'draining';
    while (yield* inLab(({ sim }) => findNodes(sim.world, words, stop).some(isDraining)))
      yield* sleep(POLL_US);
  },
};
