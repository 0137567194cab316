import { range } from 'd3-array';
import { distance, type Layout, type Point } from './layout';

/** A quadratic curve from one centre to another. */
export interface Route {
  readonly from: Point;
  readonly control: Point;
  readonly to: Point;
}

const BENDS_PX = [0, -90, 90, -160, 160];
const SAMPLES = range(0.05, 1, 0.05);

export function pointOn({ from, control, to }: Route, t: number): Point {
  const [a, b, c] = [(1 - t) ** 2, 2 * t * (1 - t), t ** 2];
  return { x: a * from.x + b * control.x + c * to.x, y: a * from.y + b * control.y + c * to.y };
}

export const pathOf = ({ from, control, to }: Route): string =>
  `M${from.x} ${from.y}Q${control.x} ${control.y} ${to.x} ${to.y}`;

const knownRoutes = new WeakMap<Layout, Map<string, Route | undefined>>();

export function routeBetween(layout: Layout, from: string, to: string): Route | undefined {
  const known = knownRoutes.get(layout) ?? new Map<string, Route | undefined>();
  knownRoutes.set(layout, known);
  const name = `${from} ${to}`;
  if (!known.has(name)) known.set(name, findRoute(layout, from, to));
  return known.get(name);
}

/** Straight where it can be, and otherwise bent round the nodes in its way. */
function findRoute(layout: Layout, fromName: string, toName: string): Route | undefined {
  const [from, to] = [layout.places.get(fromName), layout.places.get(toName)];
  if (!from || !to || from === to) return undefined;
  // A reply comes back along the curve that its request took.
  const side = (fromName < toName ? 1 : -1) / distance(from, to);
  const bent = (bend: number): Route => ({
    from,
    to,
    control: {
      x: (from.x + to.x) / 2 + (to.y - from.y) * side * bend,
      y: (from.y + to.y) / 2 - (to.x - from.x) * side * bend,
    },
  });
  if (layout.detail !== 'full') return bent(0);
  const others = [...layout.places.values()].filter((place) => place !== from && place !== to);
  const isClear = (route: Route): boolean =>
    SAMPLES.every((t) => {
      const point = pointOn(route, t);
      const isInside = point.y > 8 && point.y < layout.height - 8;
      return isInside && others.every((other) => distance(other, point) > layout.radius + 10);
    });
  return BENDS_PX.map(bent).find(isClear) ?? bent(0);
}

/** An estimate for Inter, since SVG can't size a shape to its text without a layout. */
export function textWidth(text: string, fontPx: number): number {
  let ems = 0;
  for (const character of text) {
    if (character > '\u2e7f') ems += 1;
    else if (/[ .,:·'"()[\]fijlrtI]/.test(character)) ems += 0.34;
    else ems += /[A-Zmw]/.test(character) ? 0.73 : 0.61;
  }
  return ems * fontPx;
}

export const MONO_EM = 0.6;

export const shorten = (text: string, most: number): string =>
  text.length > most ? `${text.slice(0, most - 1)}…` : text;
