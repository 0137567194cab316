import { max } from 'd3-array';
import { SLOT_COUNT } from '../../engine/cluster/key-slot';
import { countSlots } from '../../engine/cluster/slot-ranges';
import { LOOPBACK } from '../../engine/simulation/hosts';
import { InputError, type Note } from '../input-error';
import { assignedSlots } from '../topology';
import { importCompose } from './compose';
import type { Imported, ImportedCluster, ImportedServers } from './imported';
import { findNodeRecords, refuseFragments, type NodeRecords } from './node-records';
import { oneCluster } from './one-cluster';
import { plainText } from './paste';
import {
  confDirectives,
  directivesAmong,
  readServer,
  readSettings,
  type Directive,
} from './settings';

const MOST_IMPORT_CHARACTERS = 2_000_000;
/** With many more, the twin would no longer fit in a link. */
const MOST_OPEN_SLOTS = 4096;

const COMPOSE = /^[ \t{]*["']?(services|image|container_name)["']? *:|[{,]"services":/m;
const CONF = /^[ \t]*["']?(cluster-[a-z-]+|port|bind|appendonly|maxmemory)["']?[ \t]+\S/im;
const OTHER_OUTPUTS = {
  'redis-cli --cluster check': /^[MS]: [\da-f]{40} /m,
  'CLUSTER SHARDS': /\breplication-offset\b/,
  'CLUSTER SLOTS': /^ *1\) 1\) \(integer\) \d+\s+2\) \(integer\)/m,
  'CLUSTER INFO': /^cluster_state:/m,
};

/**
 * Reads CLUSTER NODES output, a nodes.conf, a Compose file or a redis.conf, or throws `InputError`.
 * `conf` is a redis.conf that goes with it, as `readConf` gives it.
 */
export function importText(pasted: string, conf?: readonly Directive[]): Imported {
  const text = checkedText(pasted);
  if (text.trim() === '') throw new InputError(0, 'import.empty');
  if (/^services *:/m.test(text)) return importCompose(withoutPreamble(text), conf);
  const records = findNodeRecords(text);
  if (records.readings.length > 0) return importCluster(records, conf);
  if (/^apiVersion:/m.test(text)) throw new InputError(0, 'import.kubernetes');
  if (COMPOSE.test(text)) return importCompose(withoutPreamble(text), conf);
  if (CONF.test(text)) return importConf([...confDirectives(text), ...(conf ?? [])]);
  const [command] = Object.entries(OTHER_OUTPUTS).find(([, shape]) => shape.test(text)) ?? [];
  if (command) throw new InputError(0, 'import.otherOutput', { command });
  refuseFragments(records);
  throw new InputError(0, 'import.unknownShape');
}

/** It is read on its own, so that a refusal's line is known to be this file's. */
export function readConf(pasted: string): Directive[] {
  const directives = confDirectives(checkedText(pasted));
  if (!CONF.test(pasted) && Object.keys(readSettings(directives)).length === 0) {
    throw new InputError(0, 'import.notClusterConf');
  }
  readSettings(directives);
  return directives.map((directive) => ({ ...directive, line: 0 }));
}

function checkedText(pasted: string): string {
  const [asked, limit] = [pasted.length, MOST_IMPORT_CHARACTERS];
  if (asked > limit) throw new InputError(0, 'import.tooLarge', { asked, limit });
  if (pasted.includes('\0')) throw new InputError(0, 'import.notText');
  return plainText(pasted);
}

/** Blanks a title or a `$ cat compose.yml` above the first key, and a prompt after the last line. */
function withoutPreamble(text: string): string {
  const start = Math.max(0, text.search(/^[ \t]*(\{|["']?[\w.-]+["']? *:(\s|$))/m));
  const body = text.slice(start).replace(/\n(\S+[@:]\S+)?[$%] *\n*$/, '');
  return text.slice(0, start).replace(/[^\n]/g, '') + body;
}

function importCluster(records: NodeRecords, conf: readonly Directive[] = []): ImportedCluster {
  refuseFragments(records);
  const notes: Note[] = [];
  const nodes = oneCluster(records, notes);
  if (nodes.length === 0) throw new InputError(0, 'import.noNodes');
  const [asked, limit] = [nodes.flatMap(({ openSlots }) => openSlots).length, MOST_OPEN_SLOTS];
  if (asked > limit) throw new InputError(0, 'import.tooManyOpenSlots', { asked, limit });
  const rest = records.otherLines.map(({ text }) => text).join(' ');
  const epochsAfter = (name: RegExp): number[] =>
    Array.from(rest.matchAll(name), ([, epoch]) => Number(epoch));
  const settings = readSettings([...directivesAmong(records.otherLines), ...conf]);
  const unassigned = SLOT_COUNT - countSlots(assignedSlots(nodes));
  const skipped = new Set(records.readings.map(([node]) => node?.id)).size - nodes.length;
  if (unassigned > 0) notes.push({ code: 'import.uncovered', details: { count: unassigned } });
  if (skipped > 0) notes.push({ code: 'import.skippedEntries', details: { count: skipped } });
  if (!nodes.some(({ flags }) => flags.includes('myself'))) {
    notes.push({ code: 'import.noMyself', details: {} });
  }
  if (conf.length === 0 && Object.keys(settings).length === 0) {
    notes.push({ code: 'import.defaultTimeout', details: {} });
  }
  const epochs = [
    ...epochsAfter(/current_?epoch[ :](\d{1,15})\b/g),
    ...nodes.map(({ configEpoch }) => configEpoch),
  ];
  return {
    kind: 'cluster',
    nodes,
    currentEpoch: max(epochs) ?? 0,
    lastVoteEpoch: max(epochsAfter(/lastvoteepoch (\d{1,15})\b/g)) ?? 0,
    settings,
    notes,
  };
}

function importConf(directives: readonly Directive[]): ImportedServers {
  const server = readServer(directives);
  if (!server) throw new InputError(0, 'import.notClusterConf');
  const { announced, boundHost = LOOPBACK, port, settings } = server;
  const includes = directives.some(({ name }) => name === 'include');
  return {
    kind: 'conf',
    nodes: [{ name: undefined, ...(announced ?? { host: boundHost, port }), settings, line: 1 }],
    replicas: 1,
    notes: includes ? [{ code: 'import.includeIgnored', details: {} }] : [],
  };
}
