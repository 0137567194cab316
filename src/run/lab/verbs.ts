import { add } from './add';
import { client, traffic } from './apps/verbs';
import { bigkey } from './bigkey';
import { create } from './create';
import { fill } from './fill';
import { cut, latency } from './links';
import { load } from './load';
import { heal, partition } from './partition';
import { kill, pause, resume, start, stop } from './processes';
import type { LabVerb } from './verb';
import { wipe } from './wipe';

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
