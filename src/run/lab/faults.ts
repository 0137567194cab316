import { sleep } from '../../clients/program';
import { LabError } from '../../engine/lab-error';
import { checkLimit } from '../../engine/limits';
import { finishEvent } from '../../engine/server/event-loop';
import { isPaused, isStopped, type RedisNode } from '../../engine/server/node';
import { requestShutdown, sendToProcess, startNode } from '../../engine/server/process';
import { linkName } from '../../engine/simulation/network';
import { report, type Sim } from '../../engine/simulation/sim';
import type { World } from '../../engine/world';
import { inLab } from '../lab-program';
import { findNode, nodeLabel } from './node-names';
import { parseAmount, usageError, type LabVerb } from './verb';

const POLL_US = 100_000;

function findNodes(world: World, words: readonly string[], verb: LabVerb): RedisNode[] {
  const names = words.flatMap((word) => word.split(',')).filter(Boolean);
  if (names.length === 0 || names.some((name) => name.startsWith('-'))) throw usageError(verb);
  return [...new Set(names.map((name) => findNode(world, name)))];
}

function findPair(world: World, words: readonly string[], verb: LabVerb): [string, string] {
  const [a, b, ...more] = findNodes(world, words, verb);
  if (!a || !b || more.length > 0) throw usageError(verb);
  return [a.address, b.address];
}

/** Removes a flag from the words, and says whether it was there. */
function takeFlag(words: string[], flag: string): boolean {
  return words.includes(flag) && words.splice(words.indexOf(flag), 1).length > 0;
}

function refuseAny(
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

export const wipe: LabVerb = {
  usage: 'lab wipe PORT… [--data] [--nodes-conf]',
  run: ([...words]) =>
    inLab(({ sim }) => {
      const nodesConf = takeFlag(words, '--nodes-conf');
      const data = takeFlag(words, '--data') || !nodesConf;
      const nodes = findNodes(sim.world, words, wipe);
      refuseAny(sim.world, nodes, (node) => !isStopped(node), 'lab.wipeRunning');
      for (const { disk, address } of nodes) {
        if (data) disk.rdb = disk.aof = undefined;
        if (nodesConf) disk.nodesConf = undefined;
        report(sim, { type: 'wiped', node: address, data, nodesConf });
      }
    }),
};

export const partition: LabVerb = {
  usage: 'lab partition PORT…',
  run: (words) =>
    inLab(({ sim }) => {
      const { network, nowUs } = sim.world;
      const side = findNodes(sim.world, words, partition).map(({ address }) => address);
      const fact = report(sim, { type: 'partitioned', side });
      network.faults.push({ type: 'partition', side, sinceUs: nowUs, fact });
    }),
};

export const cut: LabVerb = {
  usage: 'lab cut [--bus] PORT PORT',
  run: ([...words]) =>
    inLab(({ sim }) => {
      const { world } = sim;
      const busOnly = takeFlag(words, '--bus');
      for (const between of pairsToCut(world, words, busOnly)) {
        const fact = report(sim, { type: 'linkCut', between, busOnly });
        world.network.faults.push({ type: 'cut', between, busOnly, sinceUs: world.nowUs, fact });
      }
    }),
};

/** With `--bus`, one node alone means its bus to every other: a firewall on that host. */
function pairsToCut(world: World, words: readonly string[], busOnly: boolean): [string, string][] {
  const [only, ...more] = findNodes(world, words, cut);
  if (!only || !busOnly || more.length > 0) return [findPair(world, words, cut)];
  return [...world.nodes.keys()]
    .filter((other) => other !== only.address)
    .map((other) => [only.address, other]);
}

export const heal: LabVerb = {
  usage: 'lab heal',
  run: (words) =>
    inLab(({ sim }) => {
      if (words.length > 0) throw usageError(heal);
      sim.world.network.faults = [];
      sim.world.network.lastChange = report(sim, { type: 'healed' });
    }),
};

function parseDelayUs(word: string): number {
  const ms = parseAmount(word.replace(/ms$/i, ''), false);
  checkLimit('latencyMs', ms);
  return Math.round(ms * 1000);
}

export const latency: LabVerb = {
  usage: 'lab latency [PORT PORT] MILLISECONDS [--jitter MILLISECONDS]',
  run: ([...words]) =>
    inLab(({ sim }) => {
      const { network } = sim.world;
      const jitter = words.includes('--jitter')
        ? words.splice(words.indexOf('--jitter'), 2)[1]
        : '0';
      const delay = words.pop();
      if (delay === undefined || jitter === undefined) throw usageError(latency);
      const link = { latencyUs: parseDelayUs(delay), jitterUs: parseDelayUs(jitter) };
      const between = words.length > 0 ? findPair(sim.world, words, latency) : undefined;
      if (between) {
        network.linkLatencies.set(linkName(...between), link);
      } else {
        network.latency = link;
        network.linkLatencies.clear();
      }
      network.lastChange = report(sim, { type: 'latencyChanged', between, ...link });
    }),
};
