import { distance, type Point } from './layout';

const SHORTEST_PX = 40;

/**
 * The nodes that a drawn stroke cuts off: those inside it if it is a loop, or else those on the
 * side of it that has fewer.
 */
export function cutOffBy(stroke: readonly Point[], places: ReadonlyMap<string, Point>): string[] {
  const [start, end] = [stroke[0], stroke.at(-1)];
  if (!start || !end) return [];
  const reach = Math.max(...stroke.map((point) => distance(start, point)));
  if (reach < SHORTEST_PX) return [];
  const those = (test: (place: Point) => boolean): string[] =>
    [...places].filter(([, place]) => test(place)).map(([name]) => name);
  if (distance(start, end) < reach * 0.6) return those((place) => isInside(stroke, place));
  const isLeft = ({ x, y }: Point): boolean =>
    (end.x - start.x) * (y - start.y) < (end.y - start.y) * (x - start.x);
  const [left, right] = [those(isLeft), those((place) => !isLeft(place))];
  return left.length <= right.length ? left : right;
}

/** A ray from inside a loop crosses it an odd number of times. */
function isInside(loop: readonly Point[], { x, y }: Point): boolean {
  const crossings = loop.filter((a, index) => {
    const b = loop.at(index - 1) ?? a;
    return a.y > y !== b.y > y && x < a.x + ((b.x - a.x) * (y - a.y)) / (b.y - a.y);
  });
  return crossings.length % 2 === 1;
}
