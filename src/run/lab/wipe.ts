import { isStopped } from '../../engine/server/node';
import { report } from '../../engine/simulation/sim';
import { inLab } from '../lab-program';
import { takeFlag } from './directives';
import { findNodes } from './node-names';
import { refuseAny } from './processes';
import type { LabVerb } from './verb';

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
