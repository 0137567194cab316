import type { Address } from '../../engine/address';
import type { Bytes } from '../../engine/bytes';
import { EMPTY_SLOT_MAP, type SlotMap } from '../../engine/cluster/slot-map';
import type { FactId } from '../../engine/facts';
import type { Reply } from '../../engine/reply';
import type { Command, ConnectionId, Endpoint } from '../../engine/simulation/packets';
import { createRandom, type Random } from '../../engine/simulation/random';
import type { Sim } from '../../engine/simulation/sim';
import type { RequestTrace } from '../program';
import { APP_PREFIX } from './endpoint';
import type { RequestContext, RequestValue } from './request-machine';

export const CLIENT_KINDS = ['correct', 'ask-as-moved', 'no-cache', 'never-refresh'] as const;
export type ClientKind = (typeof CLIENT_KINDS)[number];

interface ClientOptions {
  readonly kind: ClientKind;
  readonly timeoutMs: number;
  readonly retries: number;
}

interface WaitOptions {
  readonly replicas: number;
  readonly timeoutMs: number;
}

export interface Request {
  readonly command: Command;
  /** Undefined for a command without keys. */
  readonly slot: number | undefined;
  readonly wait: WaitOptions | undefined;
  /** The script line that sent it and prints its hops. Bulk traffic has none. */
  readonly line: number | undefined;
  readonly issuedUs: number;
  value: RequestValue;
  context: RequestContext;
  /** Whether its latest send went behind an ASKING. */
  asking: boolean;
}

/** A pooled connection. It carries one exchange at a time, so a WAIT holds up no other request. */
export interface Link {
  readonly address: Address;
  connected: boolean;
  exchange: Exchange | undefined;
}

/** One round trip. */
export interface Exchange {
  readonly purpose: 'commands' | 'wait' | 'slots';
  readonly requests: Request[];
  readonly commands: readonly Command[];
  readonly replies: Reply[];
  readonly notable: boolean;
  readonly cause: FactId | undefined;
  readonly sentUs: number;
  readonly deadlineUs: number;
}

export interface Workload {
  /** Requests a second. */
  readonly rate: number;
  readonly shape: 'uniform' | 'skewed' | 'hot-tag';
  readonly keys: number;
  readonly prefix: Bytes;
  /** The only key to use. */
  readonly key: Bytes | undefined;
  readonly tag: Bytes | undefined;
  /** How many finer tags the tag is split into. */
  readonly tags: number;
  readonly writePercent: number;
  readonly write: 'set' | 'incr';
  readonly wait: WaitOptions | undefined;
  readonly pipeline: number;
  readonly count: number | undefined;
}

export interface Traffic {
  readonly workload: Workload;
  readonly startUs: number;
  /** The line that started it. */
  readonly line: number;
  issued: number;
}

export interface Counters {
  requests: number;
  succeeded: number;
  /** Given up on, after any retries. */
  failed: number;
  /** Of commands and WAITs; a pipeline to one node is one. */
  roundTrips: number;
  slotFetches: number;
  redirects: { MOVED: number; ASK: number };
  /** Every attempt counts: by Redis's error code, or by a lower-case `Trouble`. */
  errors: Map<string, number>;
  /** From issue to result, summed over the finished requests. */
  latencyUs: number;
  slowestUs: number;
}

/** What went wrong when Redis sent no error. */
export const TROUBLES = [
  'timeout',
  'refused',
  'reset',
  'poolFull',
  'redirectLoop',
  'unconfirmed',
] as const;
export type Trouble = (typeof TROUBLES)[number];

/** An application with a cluster client library. Plain data. */
export interface AppClient {
  readonly name: string;
  readonly endpoint: Endpoint;
  readonly options: ClientOptions;
  /** The slot cache. Its owners are addresses, since that is all that a redirect tells. */
  slots: SlotMap;
  /** The nodes that it knows. It asks the first whatever its cache can't tell. */
  nodes: Address[];
  nextFetchUs: number;
  links: Map<ConnectionId, Link>;
  backingOff: { request: Request; eventType: string; dueUs: number }[];
  traffic: Traffic | undefined;
  /** When its earliest alarm rings. */
  alarmUs: number | undefined;
  counters: Counters;
  /** The latest step of any of its requests. */
  lastRequest?: RequestTrace;
  random: Random;
}

/** What a request that a line sent goes through. */
export type Hop =
  | { readonly type: 'sent'; readonly to: Address; readonly commands: readonly Command[] }
  | { readonly type: 'replied'; readonly from: Address; readonly reply: Reply }
  | { readonly type: 'trouble'; readonly at: Address; readonly trouble: Trouble }
  | { readonly type: 'cached'; readonly slot: number; readonly owner: Address };

/** A client at work, with its only ways to reach the outside besides the network. */
export interface App {
  readonly sim: Sim;
  readonly client: AppClient;
  resolve(host: string, port: number): Address | undefined;
  onHop(line: number, hop: Hop): void;
  onIssue(slot: number): void;
  /** A slot was served, or found unavailable, by an attempt sent at that time. */
  onAttempt(slot: number, served: boolean, sentUs: number): void;
}

export function createClient(
  seed: number,
  name: string,
  options: ClientOptions,
  nodes: readonly Address[],
): AppClient {
  const endpoint = APP_PREFIX + name;
  return {
    name,
    endpoint,
    options,
    slots: EMPTY_SLOT_MAP,
    nodes: [...nodes],
    nextFetchUs: 0,
    links: new Map(),
    backingOff: [],
    traffic: undefined,
    alarmUs: undefined,
    counters: {
      requests: 0,
      succeeded: 0,
      failed: 0,
      roundTrips: 0,
      slotFetches: 0,
      redirects: { MOVED: 0, ASK: 0 },
      errors: new Map(),
      latencyUs: 0,
      slowestUs: 0,
    },
    random: createRandom(seed, endpoint),
  };
}

export function unfinishedRequests({ links, backingOff }: AppClient): Request[] {
  const sent = [...links.values()].flatMap(({ exchange }) => exchange?.requests ?? []);
  return [...sent, ...backingOff.map(({ request }) => request)];
}

export const isFetchingSlots = ({ links }: AppClient): boolean =>
  [...links.values()].some(({ exchange }) => exchange?.purpose === 'slots');
