import { bisect, cumsum, pairs, range } from 'd3-array';
import type { Roster, Shard } from '../nodes/roster';

export interface Point {
  readonly x: number;
  readonly y: number;
}

export interface Box extends Point {
  readonly width: number;
  readonly height: number;
}

/** How much there is room to say: captions and badges, just a name, or only a dot. */
export type Detail = 'full' | 'name' | 'dot';

export interface Layout {
  readonly width: number;
  readonly height: number;
  readonly radius: number;
  readonly detail: Detail;
  /** The centre of each node and client. */
  readonly places: ReadonlyMap<string, Point>;
  /** The nodes in order round the ring. Empty when they are in cells. */
  readonly ring: readonly string[];
  /** The nodes whose captions go above them, outside the ring, where no line crosses. */
  readonly captionsAbove: ReadonlySet<string>;
  /** One for each shard, when there are too many nodes for a ring. */
  readonly cells: readonly (Box & { readonly shard: Shard })[];
}

type Arrangement = Omit<Layout, 'width'> & { places: Map<string, Point> };

export const CLIENT_BOX = { width: 92, height: 46 };

const NARROW_PX = 560;
const TALL_PX = 380;
const MOST_ON_A_RING = 30;
// A caption and a badge.
const BELOW_NODE_PX = 42;
// WCAG's smallest target, and room for a name inside the node.
const PITCHES_PX = [56, 48, 42, 38, 30, 25];
const CELL = { padding: 4, gap: 6, title: 15 };

export const distance = (a: Point, b: Point): number => Math.hypot(a.x - b.x, a.y - b.y);

/** It depends only on who is in which shard, so no failure or failover moves a node. */
export function layOut(
  roster: Roster,
  clients: readonly string[],
  width: number,
  height: number,
): Layout {
  const isNarrow = width < NARROW_PX;
  const isTall = height >= TALL_PX;
  const perRow = Math.max(1, Math.floor(width / (CLIENT_BOX.width + 8)));
  const perColumn = Math.max(1, Math.floor(height / (CLIENT_BOX.height + 12)));
  const lanes = Math.ceil(clients.length / (isNarrow ? perRow : perColumn));
  const top = isNarrow ? lanes * (CLIENT_BOX.height + 10) : 0;
  const left = isNarrow
    ? 0
    : lanes * (CLIENT_BOX.width + 16) + (clients.length > Number(isTall) ? width * 0.08 : 0);
  const area = { x: left, y: top, width: width - left, height: height - top };
  const nodes = onRing(roster, area) ?? inCells(roster, area);

  // Beside the ring rather than at the far edge, so that they read as one picture.
  const leftmost = Math.min(width, ...[...nodes.places.values()].map(({ x }) => x));
  const inset = isNarrow ? 0 : Math.max(0, leftmost - lanes * CLIENT_BOX.width - 230);

  const most = isNarrow ? perRow : perColumn;
  const spacing = Math.min(
    100,
    (height - CLIENT_BOX.height - 60) / Math.max(1, clients.length - 1),
  );
  // Where there is a corner to spare they start from it, which leaves their messages room to fly.
  const stackPx = (Math.min(most, clients.length) - 1) * Math.max(spacing, CLIENT_BOX.height + 8);
  const level = nodes.ring.length > 0 && clients.length < 3 ? ringMiddle(nodes) : height / 2;
  const middle = isTall ? Math.max(level, height - 40 - stackPx / 2) : level;
  clients.forEach((client, index) => {
    const lane = Math.floor(index / most);
    const offset = (index % most) - (Math.min(most, clients.length - lane * most) - 1) / 2;
    const inRow = {
      x: width / 2 + offset * (CLIENT_BOX.width + 8),
      y: lane * (CLIENT_BOX.height + 10) + CLIENT_BOX.height / 2 + 2,
    };
    const inColumn = {
      x: inset + lane * (CLIENT_BOX.width + 16) + CLIENT_BOX.width / 2 + 2,
      y: middle + offset * Math.max(spacing, CLIENT_BOX.height + 8),
    };
    nodes.places.set(client, isNarrow ? inRow : inColumn);
  });
  return { ...nodes, width, height: Math.max(height, nodes.height) };
}

const ringMiddle = ({ places, ring }: Arrangement): number => places.get(ring[0] ?? '')?.y ?? 0;

/** The first master of a shard sits between its replicas. */
function seatsOf({ members }: Shard): string[] {
  const [first = '', ...rest] = members;
  const before = rest.slice(0, Math.floor(rest.length / 2));
  return [...before, first, ...rest.slice(before.length)];
}

/** On a ring, no message between two nodes passes through a third. */
function onRing(roster: Roster, area: Box): Arrangement | undefined {
  const ring = roster.shards.flatMap(seatsOf);
  if (ring.length > MOST_ON_A_RING) return undefined;
  const isFew = ring.length <= 6;
  const roomy = Math.min(isFew ? 44 : 31, area.height / (isFew ? 8.6 : 13), area.width / 12);
  const tries = [
    { detail: 'full', radius: Math.max(roomy, 23), gap: isFew ? 30 : 62 },
    { detail: 'name', radius: 24, gap: 22 },
    { detail: 'name', radius: 20, gap: 12 },
    { detail: 'name', radius: 17, gap: 6 },
  ] as const;
  for (const { detail, radius, gap } of tries) {
    const below = detail === 'full' ? BELOW_NODE_PX : 0;
    const above = area.y + area.height >= TALL_PX ? below : 0;
    const margin = radius + 8;
    const ry = Math.min((area.height - below - above) / 2 - margin, isFew ? 185 : 300);
    const widest = area.width / 2 - Math.max(margin, below && 56);
    const rx = Math.min(widest, Math.max(ry, 60) * (isFew ? 3.3 : 4.5));
    const centre = { x: area.x + area.width / 2, y: area.y + (area.height - below + above) / 2 };
    const points = aroundEllipse(ring.length, centre, rx, ry);
    const neighbours = ring.length > 1 ? pairs([...points, ...points.slice(0, 1)]) : [];
    if (neighbours.some(([a, b]) => distance(a, b) < 2 * radius + gap)) continue;
    const places = new Map(ring.map((address, index) => [address, points[index] ?? centre]));
    const isHigh = (address: string): boolean =>
      (places.get(address)?.y ?? 0) < centre.y - ry * 0.6;
    const captionsAbove = new Set(above > 0 ? ring.filter(isHigh) : []);
    return { radius, detail, places, ring, captionsAbove, cells: [], height: 0 };
  }
  return undefined;
}

/** Evenly spaced along the curve, clockwise from the left. */
function aroundEllipse(count: number, centre: Point, rx: number, ry: number): Point[] {
  if (count === 1) return [centre];
  const samples = 720;
  const curve = range(samples + 1).map((index) => {
    const angle = (index / samples) * 2 * Math.PI;
    return { x: centre.x - rx * Math.cos(angle), y: centre.y - ry * Math.sin(angle) };
  });
  const lengths = cumsum(pairs(curve, distance));
  const total = lengths.at(-1) ?? 0;
  return range(count).map((index) => curve[bisect(lengths, (total * index) / count)] ?? centre);
}

function inCells(roster: Roster, area: Box): Arrangement {
  let cells = flowCells(roster, area, PITCHES_PX[0] ?? 0);
  for (const pitch of PITCHES_PX.slice(1)) {
    if (cells.height <= area.y + area.height) break;
    // A phone scrolls anyway, so it keeps the names for as long as it can.
    if (area.width < NARROW_PX && pitch < 38 && roster.nodes.size <= 48) break;
    cells = flowCells(roster, area, pitch);
  }
  return cells;
}

function flowCells(roster: Roster, area: Box, pitch: number): Arrangement {
  const detail = pitch >= 38 ? 'name' : 'dot';
  const title = detail === 'dot' ? CELL.title : 0;
  const largest = Math.max(1, ...roster.shards.map(({ members }) => members.length));
  const perRow = Math.max(1, Math.min(largest, Math.floor((area.width - 12) / pitch)));
  const width = Math.max(perRow * pitch, title && 36) + 2 * CELL.padding;
  const columns = Math.min(
    roster.shards.length,
    Math.max(1, Math.floor((area.width + CELL.gap) / (width + CELL.gap))),
  );
  const left = area.x + (area.width - columns * (width + CELL.gap) + CELL.gap) / 2;
  const places = new Map<string, Point>();
  let [top, bottom] = [area.y + 2, area.y];
  const cells = roster.shards.map((shard, index) => {
    if (index > 0 && index % columns === 0) top = bottom + CELL.gap;
    const x = left + (index % columns) * (width + CELL.gap);
    const height =
      Math.ceil(shard.members.length / perRow) * pitch + title + CELL.padding * (title ? 0.5 : 2);
    shard.members.forEach((address, seat) => {
      places.set(address, {
        x: x + CELL.padding + ((seat % perRow) + 0.5) * pitch,
        y: top + (title || CELL.padding) + (Math.floor(seat / perRow) + 0.5) * pitch,
      });
    });
    bottom = Math.max(bottom, top + height);
    return { x, y: top, width, height, shard };
  });
  const radius = pitch / 2 - (detail === 'dot' ? 3.5 : 2.5);
  return { radius, detail, places, ring: [], captionsAbove: new Set(), cells, height: bottom + 2 };
}
