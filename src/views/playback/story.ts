import type { Fact } from '../../engine/facts';
import type { Reply } from '../../engine/reply';
import type { World } from '../../engine/world';
import { Downtime } from './downtime';

/** Every node learns the same news in turn, and only the first to learn it is worth a sentence. */
const REPEAT_US = 60_000_000;

/** The first word of an error reply, such as MOVED. */
export const errorCode = (reply: Reply | undefined): string | undefined =>
  reply?.type === 'error' ? reply.text.split(' ', 1)[0] : undefined;

/**
 * What a fact is news about: it repeats an earlier one if they share a topic. No topics means it
 * is always news, and undefined that it never is.
 */
function topicsOf(fact: Fact, world: World): string[] | undefined {
  switch (fact.type) {
    case 'commandAnswered':
      return fact.keys.length > 0 && !/^migrate$/i.test(fact.command[0] ?? '') ? [] : undefined;
    case 'peerSuspected':
      return [`of ${fact.peer}`, `by ${fact.node}`];
    case 'peerFailed':
    case 'failCleared':
    case 'peerForgotten':
    case 'peerAdded':
      return [fact.peer];
    case 'clusterDown':
      return [fact.reason];
    case 'clusterUp':
      return [''];
    case 'voteGranted':
      return [`${fact.candidate} ${fact.epoch}`];
    case 'voteDenied':
      return [`${fact.candidate} ${fact.denial.reason}`];
    case 'electionStalled':
      return fact.stall.reason === 'staleData' ? [fact.node] : undefined;
    case 'slotsAssigned':
      return fact.owner ? [`${fact.owner} ${fact.slots[0]?.first}`] : undefined;
    case 'slotsRebound':
      return fact.previous.some(({ owner }) => world.identities.get(owner) === fact.node)
        ? [fact.node]
        : undefined;
    case 'handshakeStarted':
      return fact.byCommand ? [] : undefined;
    case 'updateSent':
      return [fact.to];
    default:
      return ALWAYS_NEWS.has(fact.type) ? [] : undefined;
  }
}

const ALWAYS_NEWS = new Set<Fact['type']>([
  'partitioned',
  'linkCut',
  'healed',
  'latencyChanged',
  'started',
  'killed',
  'paused',
  'resumed',
  'shutDown',
  'wiped',
  'reset',
  'electionScheduled',
  'electionStarted',
  'voteReceived',
  'electionExpired',
  'promoted',
  'manualFailoverAccepted',
  'writesPaused',
  'manualFailoverTimedOut',
  'following',
  'dirtyKeysDeleted',
  'writesLost',
  'slotOpened',
  'keysMigrated',
  'migrateFailed',
  'partialSyncDone',
  'fullSyncDone',
]);

/** The significant events of a run, and its outages, folded from its facts as they come. */
export class Story {
  /** In order. They reach as far as the run has been played, which may be past the cursor. */
  beats: Fact[] = [];
  downtime = new Downtime();
  private last: Fact | undefined;
  private readonly toldUs = new Map<string, number>();

  update(facts: readonly Fact[], world: World): void {
    if (this.last && facts[this.last.id - 1] !== this.last) this.restart();
    for (const fact of facts.slice(this.last?.id ?? 0)) {
      if (this.isNews(fact, world)) this.beats.push(fact);
      this.downtime.note(fact);
      this.last = fact;
    }
  }

  private restart(): void {
    this.beats = [];
    this.downtime = new Downtime();
    this.last = undefined;
    this.toldUs.clear();
  }

  private isNews(fact: Fact, world: World): boolean {
    if (isFault(fact)) this.toldUs.clear();
    const topics = topicsOf(fact, world)?.map((topic) => `${fact.type} ${topic}`);
    if (!topics) return false;
    const isRepeat = topics.some(
      (topic) => fact.atUs - (this.toldUs.get(topic) ?? -Infinity) < REPEAT_US,
    );
    if (!isRepeat) for (const topic of topics) this.toldUs.set(topic, fact.atUs);
    return !isRepeat;
  }
}

const FAULTS = new Set<Fact['type']>([
  'partitioned',
  'linkCut',
  'healed',
  'started',
  'killed',
  'paused',
  'resumed',
  'shutDown',
]);

/** A process or a link has gone or come back, and the cluster has yet to notice. */
export const isFault = (fact: Fact): boolean => FAULTS.has(fact.type);
