import { SLOT_COUNT } from '../engine/cluster/key-slot';
import { toSlotSet, type SlotRange, type SlotSet } from '../engine/cluster/slot-ranges';

/** `[slot->-peer]` is migrating to the peer, and `[slot-<-peer]` is importing from it. */
export interface OpenSlot {
  readonly slot: number;
  readonly state: 'migrating' | 'importing';
  readonly peer: string;
}

/** One line of CLUSTER NODES or of nodes.conf. */
export interface NodeLine {
  readonly id: string;
  /** Empty for a `noaddr` node, and for a lone node that has yet to learn its own address. */
  readonly host: string;
  readonly port: number;
  /** Undefined before Redis 4, which didn't print it. */
  readonly busPort: number | undefined;
  readonly hostname: string | undefined;
  /** As printed, such as `myself`, `master`, `slave`, `fail?` and `fail`. */
  readonly flags: readonly string[];
  readonly masterId: string | undefined;
  readonly pingSentMs: number;
  readonly pongReceivedMs: number;
  readonly configEpoch: number;
  readonly connected: boolean;
  readonly slots: SlotSet;
  readonly openSlots: readonly OpenSlot[];
}

const NODE_ID = /^[\da-f]{40}$/;
const COUNT = /^\d+$/;
const ENDPOINT = /^(.*):(\d+)(?:@(\d+))?$/;
const RANGE = /^(\d+)(?:-(\d+))?$/;
const OPEN_SLOT = /^\[(\d+)-([<>])-([\da-f]{40})\]$/;

/** Undefined if any field is missing or malformed. */
export function parseNodeLine(line: string): NodeLine | undefined {
  const [id = '', location = '', flags = '', master = '', ...rest] = line.trim().split(/\s+/);
  const [endpoint = '', hostname] = location.split(',');
  const [, host, port, busPort] = ENDPOINT.exec(endpoint) ?? [];
  const [pingSent = '', pongReceived = '', configEpoch = '', link, ...slotFields] = rest;
  const slots = parseSlotFields(slotFields);
  if (!NODE_ID.test(id) || host === undefined || !slots) return undefined;
  if (master !== '-' && !NODE_ID.test(master)) return undefined;
  if (![pingSent, pongReceived, configEpoch].every((field) => COUNT.test(field))) return undefined;
  if (link !== 'connected' && link !== 'disconnected') return undefined;
  return {
    id,
    host,
    port: Number(port),
    busPort: busPort === undefined ? undefined : Number(busPort),
    hostname: hostname || undefined,
    flags: flags.split(','),
    masterId: master === '-' ? undefined : master,
    pingSentMs: Number(pingSent),
    pongReceivedMs: Number(pongReceived),
    configEpoch: Number(configEpoch),
    connected: link === 'connected',
    ...slots,
  };
}

/** A whole CLUSTER NODES reply. Lines that describe no node are left out. */
export const parseClusterNodes = (text: string): NodeLine[] =>
  text.split('\n').flatMap((line) => parseNodeLine(line) ?? []);

function parseSlotFields(fields: string[]): Pick<NodeLine, 'slots' | 'openSlots'> | undefined {
  const ranges: SlotRange[] = [];
  const openSlots: OpenSlot[] = [];
  for (const field of fields) {
    const [, slot, arrow, peer] = OPEN_SLOT.exec(field) ?? [];
    const [, start = slot, end = start] = RANGE.exec(field) ?? [];
    const [first, last] = [Number(start), Number(end)];
    if (!(first <= last && last < SLOT_COUNT)) return undefined;
    if (peer)
      openSlots.push({ slot: first, state: arrow === '>' ? 'migrating' : 'importing', peer });
    else ranges.push({ first, last });
  }
  return { slots: toSlotSet(ranges), openSlots };
}
