import { client, traffic } from './apps/verbs';
import { create } from './create';
import { bigkey, fill } from './data';
import { cut, heal, kill, latency, partition, pause, resume, start, stop, wipe } from './faults';
import { add } from './launch';
import { load } from './load';
import type { LabVerb } from './verb';

/** The verbs that act on the world. Those that act on terminals are the shell's. */
export const LAB_VERBS: Readonly<Record<string, LabVerb>> = {
  create,
  add,
  load,
  fill,
  bigkey,
  kill,
  stop,
  start,
  pause,
  resume,
  wipe,
  partition,
  cut,
  heal,
  latency,
  client,
  traffic,
};
