import { CLIENT_KINDS } from '../../../clients/app/state';
import { LAZY } from '../../script/lazy-code';
import type { LabVerb } from '../verb';

export const CLIENT_USAGE = {
  add: `lab client add NAME [--kind ${CLIENT_KINDS.join('|')}] [--via PORT] [--beside PORT] [--timeout MS] [--retries N]`,
  send: 'lab client send NAME COMMAND…',
  pipeline: 'lab client pipeline NAME "COMMAND…" "COMMAND…"…',
  slots: 'lab client slots NAME',
  stats: 'lab client stats NAME',
  remove: 'lab client remove NAME',
};

export const TRAFFIC_USAGE = {
  start:
    'lab traffic start [NAME] [--rate N] [--workload uniform|skewed|hot-tag] [--keys N] [--prefix TEXT] [--key KEY] [--tag TAG] [--tags N] [--writes PERCENT] [--write set|incr] [--wait N] [--wait-timeout MS] [--pipeline N] [--count N]',
  stop: 'lab traffic stop [NAME]',
};

export const client: LabVerb = {
  usage: Object.values(CLIENT_USAGE).join('\n'),
  run: (words) => LAZY.apps.get().runClient(words),
};

export const traffic: LabVerb = {
  usage: Object.values(TRAFFIC_USAGE).join('\n'),
  run: (words) => LAZY.apps.get().runTraffic(words),
};
