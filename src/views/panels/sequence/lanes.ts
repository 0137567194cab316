import type { Endpoint } from '../../../engine/simulation/packets';
import type { Row } from './rows';

export const ROW_PX = 30;
/** Room for the time at the left. */
export const GUTTER_PX = 62;

const [NARROWEST_PX, WIDEST_PX] = [15, 170];
const MOST_IDLE_LANES = 7;

export interface Lanes {
  readonly x: ReadonlyMap<Endpoint, number>;
  readonly pitch: number;
  readonly width: number;
}

/** Clients, then nodes. A small cluster keeps all its lanes, so that none moves as rows arrive. */
export function layOutLanes(rows: readonly Row[], nodes: readonly Endpoint[], room: number): Lanes {
  const used = new Set(
    rows.flatMap((row) => {
      if ('packets' in row) return row.packets.flatMap(({ from, to }) => [from, to]);
      return 'node' in row.fact ? [row.fact.node] : [];
    }),
  );
  const endpoints = [
    ...[...used].filter((endpoint) => !nodes.includes(endpoint)).sort(),
    ...nodes.filter((node) => nodes.length <= MOST_IDLE_LANES || used.has(node)),
  ];
  const pitch = Math.max(NARROWEST_PX, Math.min(WIDEST_PX, (room - GUTTER_PX) / endpoints.length));
  return {
    x: new Map(endpoints.map((endpoint, index) => [endpoint, GUTTER_PX + (index + 0.5) * pitch])),
    pitch,
    width: Math.floor(Math.max(room, GUTTER_PX + endpoints.length * pitch)),
  };
}
