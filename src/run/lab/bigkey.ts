import { toBytes } from '../../engine/bytes';
import { findEntry } from '../../engine/keyspace/keyspace';
import { LabError } from '../../engine/lab-error';
import { checkLimit } from '../../engine/limits';
import { createClient } from '../../engine/server/clients';
import { finishEvent } from '../../engine/server/event-loop';
import { execute } from '../../engine/server/execute';
import { restoreSpec } from '../../engine/server/migrate';
import { parseMemory } from '../../engine/server/setting-kinds';
import { slotOwners } from '../../engine/slot-owners';
import { inLab } from '../lab-program';
import { ownerOfKey } from './fill';
import { usageError, type LabVerb } from './verb';

/** Gives a key a size without allocating it. Memory, MIGRATE and replicas all take it at its word. */
export const bigkey: LabVerb = {
  usage: 'lab bigkey KEY SIZE',
  run: ([keyWord, size = '', ...extra]) =>
    inLab(({ sim }) => {
      const paddingBytes = parseMemory(size);
      if (keyWord === undefined || paddingBytes === undefined || extra.length > 0)
        throw usageError(bigkey);
      checkLimit('bigKeyBytes', paddingBytes);
      const key = toBytes(keyWord);
      const address = ownerOfKey(slotOwners(sim.world), key);
      const node = sim.world.nodes.get(address);
      if (node?.process.value !== 'running' || node.migration)
        throw new LabError('lab.ownerBusy', { address });
      const entry = findEntry(node.keyspace, key) ?? {
        value: { type: 'string', bytes: 'big' } as const,
        expiresAtMs: undefined,
        writeId: 0,
      };
      const spec = restoreSpec({ ...Object.freeze(entry), paddingBytes }, true);
      execute(sim, node, createClient(0, ''), spec, ['RESTORE', key], false);
      finishEvent(sim, node);
    }),
};
