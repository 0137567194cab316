import { bisect, cumsum, pairs } from 'd3-array';

import type { Fact } from '../../engine/facts';
import { errorCode } from '../playback/story';
import type en from './messages.en';

export interface Mark {
  readonly fact: Fact;
  readonly name: Extract<keyof typeof en, `mark.${string}`>;
  /** The cluster's own events go above the line, and what was done to it below. */
  readonly isAbove: boolean;
  /** Where labels would overlap, the higher one is shown. */
  readonly rank: number;
}

type Look = [name: Mark['name'], isAbove: boolean, rank: number];

const LOOKS: Partial<Record<Fact['type'], Look>> = {
  killed: ['mark.kill', false, 3],
  shutDown: ['mark.stop', false, 3],
  started: ['mark.start', false, 3],
  paused: ['mark.pause', false, 3],
  resumed: ['mark.resume', false, 3],
  partitioned: ['mark.partition', false, 3],
  linkCut: ['mark.cut', false, 3],
  healed: ['mark.heal', false, 3],
  manualFailoverAccepted: ['mark.handover', false, 2],
  slotOpened: ['mark.open', false, 1],
  keysMigrated: ['mark.migrate', true, 1],
  slotsAssigned: ['mark.owner', true, 1],
  handshakeStarted: ['mark.meet', false, 1],
  peerSuspected: ['mark.pfail', true, 2],
  peerFailed: ['mark.fail', true, 3],
  electionStarted: ['mark.election', true, 1],
  promoted: ['mark.promoted', true, 4],
  following: ['mark.follows', true, 1],
  fullSyncDone: ['mark.sync', true, 1],
};

function lookOf(fact: Fact): Look | undefined {
  if (fact.type !== 'commandAnswered') return LOOKS[fact.type];
  const code = errorCode(fact.reply);
  if (code === 'MOVED' || code === 'ASK') return [`mark.${code}`, true, 2];
  if (code) return ['mark.error', false, 1];
  return fact.writeId === undefined ? ['mark.read', false, 0] : ['mark.write', false, 1];
}

/** At most `most` of them, keeping the highest in rank and then the latest. */
export function marksOf(beats: readonly Fact[], most: number): Mark[] {
  const marks: Mark[] = [];
  for (const fact of beats) {
    const [name, isAbove = false, rank = 0] = lookOf(fact) ?? [];
    const before = marks.at(-1);
    // `lab kill 7001 7002` is one event.
    if (!name || (before?.name === name && before.fact.atUs === fact.atUs)) continue;
    marks.push({ fact, name, isAbove, rank });
  }
  if (marks.length <= most) return marks;
  return marks
    .sort((a, b) => b.rank - a.rank || b.fact.id - a.fact.id)
    .slice(0, most)
    .sort((a, b) => a.fact.id - b.fact.id);
}

/**
 * Time to a fraction of the track. An election takes 0.4 ms and the wait before it 15 s, so each
 * gap between marks gets room by the logarithm of its length.
 */
export function timeScale(
  marks: readonly Mark[],
  startUs: number,
  endUs: number,
): { (atUs: number): number; invert(fraction: number): number } {
  const lastUs = Math.max(endUs, startUs + 1);
  const knots = [...new Set([startUs, ...marks.map(({ fact }) => fact.atUs), lastUs])];
  const rooms = pairs(knots, (a, b) => 1 + 0.5 * Math.log10(1 + (b - a) / 200_000));
  // The ends are only margins.
  for (const end of [0, rooms.length - 1]) rooms[end] = (rooms[end] ?? 1) - 0.45;
  const ends = [0, ...cumsum(rooms)];
  const total = ends.at(-1) ?? 1;
  const fractions = ends.map((end) => end / total);
  return Object.assign(piecewise(knots, fractions), { invert: piecewise(fractions, knots) });
}

// d3-scale does this too, but brings 10 kB of colours and formats to every first page.
const piecewise =
  (from: number[], to: number[]) =>
  (value: number): number => {
    const index = bisect(from, value, 1, from.length - 1);
    const [a = 0, b = 1] = from.slice(index - 1);
    const [start = 0, end = 1] = to.slice(index - 1);
    return start + (end - start) * Math.max(0, Math.min(1, (value - a) / (b - a)));
  };

/** Of labels with these extents, the ones that fit, in order of rank. */
export function withoutOverlaps<Label extends Mark & { left: number; right: number }>(
  labels: readonly Label[],
): Label[] {
  const shown: Label[] = [];
  for (const label of labels.toSorted((a, b) => b.rank - a.rank)) {
    const collides = (other: Label): boolean =>
      other.isAbove === label.isAbove && other.left < label.right && label.left < other.right;
    if (!shown.some(collides)) shown.push(label);
  }
  return shown;
}

/** To the millisecond, with hours and minutes once there are any. */
export function formatClock(atUs: number, fractionDigits = 3): string {
  const whole = Math.floor(atUs / 1e6);
  const fraction = String(Math.floor(atUs % 1e6))
    .padStart(6, '0')
    .slice(0, fractionDigits);
  if (whole < 600) return `${whole}.${fraction} s`;
  const two = (value: number): string => String(Math.floor(value) % 60).padStart(2, '0');
  return `${Math.floor(whole / 3600)}:${two(whole / 60)}:${two(whole)}.${fraction}`;
}
