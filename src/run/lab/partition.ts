import { report } from '../../engine/simulation/sim';
import { inLab } from '../lab-program';
import { findNodes } from './node-names';
import { usageError, type LabVerb } from './verb';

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

export const heal: LabVerb = {
  usage: 'lab heal',
  run: (words) =>
    inLab(({ sim }) => {
      if (words.length > 0) throw usageError(heal);
      sim.world.network.faults = [];
      sim.world.network.lastChange = report(sim, { type: 'healed' });
    }),
};
