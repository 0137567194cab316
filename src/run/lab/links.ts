import { checkLimit } from '../../engine/limits';
import { linkName } from '../../engine/simulation/network';
import { report } from '../../engine/simulation/sim';
import type { World } from '../../engine/world';
import { inLab } from '../lab-program';
import { takeFlag } from './directives';
import { findNodes } from './node-names';
import { parseAmount, usageError, type LabVerb } from './verb';

function findPair(world: World, words: readonly string[], verb: LabVerb): [string, string] {
  const [a, b, ...more] = findNodes(world, words, verb);
  if (!a || !b || more.length > 0) throw usageError(verb);
  return [a.address, b.address];
}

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
