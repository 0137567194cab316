import { toText } from '../../engine/bytes';
import { keySlot } from '../../engine/cluster/key-slot';
import { countSlots } from '../../engine/cluster/slot-ranges';
import type { Fact, FactOf } from '../../engine/facts';
import type { Value, Values } from '../i18n/format';
import type { NodeRef } from '../nodes/roster';
import { errorCode } from '../playback/story';
import { commandLabel } from '../stage/packet-label';
import { shorten } from '../stage/routes';
import type en from './messages.en';

export type Sentence = readonly [key: keyof typeof en, values?: Values];
type Chip = (node: string) => NodeRef;

const NODE_FIELDS = [
  'node',
  'peer',
  'master',
  'oldMaster',
  'candidate',
  'voter',
  'replica',
  'owner',
  'target',
  'successor',
  'address',
  'to',
];
const REFUSALS = ['CROSSSLOT', 'CLUSTERDOWN', 'TRYAGAIN', 'NOREPLICAS', 'READONLY'] as const;

/** These follow a larger event within moments, and shouldn't take its place on the screen. */
const AFTERMATH_US = 1_500_000;
const isAftermath = (fact: Fact): boolean =>
  [
    'clusterUp',
    'partialSyncDone',
    'updateSent',
    'slotsRebound',
    'peerAdded',
    'failCleared',
  ].includes(fact.type) ||
  (fact.type === 'clusterDown' && fact.reason === 'uncovered') ||
  (fact.type === 'following' && !fact.wasMaster && fact.reason !== 'command');

/** Of the latest significant events, the one to tell. */
export function headlineOf(beats: readonly Fact[]): Fact | undefined {
  const latest = beats.at(-1);
  const isRecent = (beat: Fact): boolean => (latest?.atUs ?? 0) - beat.atUs < AFTERMATH_US;
  return beats.findLast((beat) => isRecent(beat) && !isAftermath(beat)) ?? latest;
}

const seconds = (ms: number): number => Math.round(ms / 100) / 10;
const keyName = (key = ''): string => shorten(toText(key.slice(0, 200)), 32);

/** A fact's numbers and nodes, under the names that it gives them. */
function valuesOf(fact: Fact, chip: Chip): Values {
  return Object.fromEntries(
    Object.entries(fact).flatMap(([name, value]): [string, Value][] => {
      if (typeof value === 'number') return [[name, value]];
      return typeof value === 'string' && NODE_FIELDS.includes(name) ? [[name, chip(value)]] : [];
    }),
  );
}

export function sentenceOf(fact: Fact, chip: Chip): Sentence {
  const [key, extra] = wordingOf(fact, chip);
  return [key, { ...valuesOf(fact, chip), ...extra }];
}

function wordingOf(fact: Fact, chip: Chip): Sentence {
  switch (fact.type) {
    case 'commandAnswered':
      return answerWording(fact, chip);
    case 'partitioned':
      return fact.side.length > 4
        ? ['partitionedMany', { count: fact.side.length }]
        : ['partitioned', { side: fact.side.map(chip), count: fact.side.length }];
    case 'linkCut':
      return [fact.busOnly ? 'busCut' : 'linkCut', { ends: fact.between.map(chip) }];
    case 'latencyChanged':
      return [
        fact.between ? 'linkSlowed' : 'latencyChanged',
        { ms: fact.latencyUs / 1000, ends: fact.between?.map(chip) ?? [] },
      ];
    case 'started':
      if (!fact.isRestart) return ['started'];
      if (!fact.hadNodesConf) return ['restartedAsStranger'];
      return fact.loadedFrom ? ['restartedFromDisk', { count: fact.keys }] : ['restartedEmpty'];
    case 'peerSuspected':
      return ['peerSuspected', { seconds: seconds(fact.nodeTimeoutMs) }];
    case 'peerFailed':
      return ['peerFailed', { reports: fact.reporters.length }];
    case 'clusterDown':
      return [`clusterDown.${fact.reason}`];
    case 'electionScheduled':
      return ['electionScheduled', { seconds: seconds(fact.delayMs) }];
    case 'electionExpired':
      return ['electionExpired', { seconds: seconds(fact.retryInMs) }];
    case 'voteReceived':
      return [fact.votes < fact.quorum ? 'voteReceived' : 'voteDecisive'];
    case 'voteDenied':
      return [`voteDenied.${fact.denial.reason}`];
    case 'manualFailoverAccepted':
      return [`manualFailover.${fact.mode}`];
    case 'following':
      return [fact.reason === 'lostLastSlot' && fact.wasMaster ? 'demoted' : 'following'];
    case 'promoted':
    case 'slotsRebound':
      return [fact.type, { count: countSlots(fact.slots) }];
    case 'slotsAssigned':
      return [
        chip(fact.node).label === chip(fact.owner ?? '').label ? 'slotsClaimed' : 'slotsAssigned',
        { count: countSlots(fact.slots), slot: fact.slots[0]?.first ?? 0 },
      ];
    case 'slotOpened':
      return [fact.as];
    case 'keysMigrated':
      return ['keysMigrated', { count: fact.keys.length, key: keyName(fact.keys[0]) }];
    case 'writesLost':
      if (!fact.successor) return ['writesLost.restart'];
      return [fact.reason === 'staleMaster' ? 'writesLost.staleMaster' : 'writesLost'];
    case 'dirtyKeysDeleted':
      return [fact.type, { count: fact.keys }];
    case 'fullSyncDone':
      return [fact.keysBefore > 0 ? 'fullSyncReplaced' : 'fullSyncDone', { count: fact.keys }];
    default:
      // The story tells only of facts that have a message of their name.
      return [fact.type as Sentence[0]];
  }
}

function answerWording(fact: FactOf<'commandAnswered'>, chip: Chip): Sentence {
  const { reply, keys, command, asking, writeId } = fact;
  const values = {
    key: keyName(keys[0]),
    slot: keySlot(keys[0] ?? ''),
    command: commandLabel(command),
  };
  const code = errorCode(reply);
  if (reply.type === 'error' && (code === 'MOVED' || code === 'ASK')) {
    return [code, { ...values, target: chip(reply.text.split(' ')[2] ?? '') }];
  }
  const refusal = REFUSALS.find((known) => known === code);
  if (code) return [refusal ?? 'refused', values];
  if (asking) return ['servedAsking', values];
  if (reply.type === 'status' && reply.text === 'QUEUED') return ['queued', values];
  return [writeId === undefined ? 'served' : 'written', values];
}
