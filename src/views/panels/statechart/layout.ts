import { graphlib, layout } from '@dagrejs/dagre';
import { group, pairs } from 'd3-array';
import { curveBasis, line } from 'd3-shape';
import type { Point } from '../../stage/layout';
import { formatTrigger, type Definition, type State, type Transition } from './definition';

export const LINE_PX = 13;
const NAME_PX = 28;
const APPROACH_PX = 16;
/** Of a character of the monospaced font, in a label and in a state's name. */
const [LABEL_ADVANCE_PX, NAME_ADVANCE_PX] = [6.3, 7.6];
const MOST_ACTION_CHARACTERS = 26;

/** Top to bottom, or left to right. */
type Direction = 'TB' | 'LR';

export interface TextLine {
  readonly text: string;
  readonly isAction: boolean;
  readonly transition?: Transition;
}

/** By its centre. */
interface Box extends Point {
  readonly width: number;
  readonly height: number;
}

export interface StateBox extends Box {
  readonly state: State;
  /** `any` stands for a state that has children, as dagre can't start an edge from one. */
  readonly kind: 'leaf' | 'group' | 'any';
  readonly lines: readonly TextLine[];
}

export interface Edge extends Box {
  readonly path: string;
  readonly tip: Point & { readonly degrees: number };
  readonly lines: readonly TextLine[];
}

export interface ChartLayout {
  readonly width: number;
  readonly height: number;
  readonly boxes: readonly StateBox[];
  readonly edges: readonly Edge[];
}

function actionLines(actions: readonly string[], transition?: Transition): TextLine[] {
  const rows: string[] = [];
  for (const action of actions) {
    const joined = `${rows.at(-1)}, ${action}`;
    if (rows.length > 0 && joined.length <= MOST_ACTION_CHARACTERS) rows[rows.length - 1] = joined;
    else rows.push(`/ ${action}`);
  }
  return rows.map((text) => ({ text, isAction: true, transition }));
}

const linesOf = (transition: Transition): TextLine[] => [
  { text: formatTrigger(transition), isAction: false, transition },
  ...actionLines(transition.actions, transition),
];

const sizeOf = (lines: readonly TextLine[]): { width: number; height: number } => ({
  width: Math.max(0, ...lines.map(({ text }) => text.length)) * LABEL_ADVANCE_PX,
  height: lines.length * LINE_PX,
});

const staysPut = ({ source, target = source }: Transition): boolean => source === target;

/** What a state does without leaving is written inside it. */
function insideOf(state: State, { transitions }: Definition): TextLine[] {
  return [
    ...(['entry', 'exit'] as const).flatMap((when) =>
      state[when].map((action) => ({ text: `${when} / ${action}`, isAction: true })),
    ),
    ...transitions.filter((other) => other.source === state.id && staysPut(other)).flatMap(linesOf),
  ];
}

/** dagre aims at a box's centre, at times through its neighbour. This meets the facing side squarely. */
function approach(box: Box, from: Point, rankdir: Direction): Point[] {
  const [along, across] = rankdir === 'TB' ? (['y', 'x'] as const) : (['x', 'y'] as const);
  const half = { x: box.width / 2, y: box.height / 2 };
  const side = Math.sign(from[along] - box[along]);
  const offset = (half[across] - 6) * Math.tanh((from[across] - box[across]) / (3 * half[across]));
  return [APPROACH_PX, 0].map((gap) => ({
    ...from,
    [across]: box[across] + offset,
    [along]: box[along] + side * (half[along] + gap),
  }));
}

function edgeOf(
  { points: route, ...label }: Omit<Edge, 'path' | 'tip'> & { points: Point[] },
  source: Box,
  target: Box,
  rankdir: Direction,
): Edge {
  const along = rankdir === 'TB' ? 'y' : 'x';
  // It goes straight through its own label, and so stays clear of those beside it.
  const bends = route.slice(1, -1).flatMap((point, index) => {
    if (point.x !== label.x || point.y !== label.y) return [point];
    return [route[index], route[index + 2]].flatMap((next = point) =>
      approach(label, { ...point, [along]: next[along] }, rankdir).slice(1),
    );
  });
  const points = [
    ...approach(source, bends[0] ?? label, rankdir).reverse(),
    ...bends,
    ...approach(target, bends.at(-1) ?? label, rankdir),
  ];
  const [from, to] = pairs(points).at(-1) ?? [label, label];
  const degrees = (Math.atan2(to.y - from.y, to.x - from.x) * 180) / Math.PI;
  const path = line<Point>(
    ({ x }) => x,
    ({ y }) => y,
  ).curve(curveBasis)(points);
  return { ...label, path: path ?? '', tip: { ...to, degrees } };
}

export function layOutChart(definition: Definition, rankdir: Direction): ChartLayout {
  const { states, transitions } = definition;
  const graph = new graphlib.Graph({ compound: true });
  graph.setGraph({ rankdir, nodesep: 18, edgesep: 14, ranksep: 44, marginx: 12, marginy: 12 });
  const rootId = states[0]?.id;
  const anchors = new Map<string, string>();

  for (const state of states) {
    const { id, name, isLeaf, parent } = state;
    const lines = insideOf(state, definition);
    const { width, height } = sizeOf(lines);
    const size = {
      width: Math.max(width, (isLeaf ? name.length + 1 : 3) * NAME_ADVANCE_PX) + 20,
      height: NAME_PX + (height && height + 4),
    };
    if (isLeaf) graph.setNode(id, { state, kind: 'leaf', lines, ...size });
    else if (id !== rootId) graph.setNode(id, { state, kind: 'group', lines: [] });
    if (parent && parent !== rootId) graph.setParent(id, parent);
    if (isLeaf || (lines.length === 0 && !transitions.some(({ source }) => source === id)))
      continue;
    anchors.set(id, `${id}*`);
    graph.setNode(`${id}*`, { state, kind: 'any', lines, ...size });
    if (id !== rootId) graph.setParent(`${id}*`, id);
  }

  const moves = transitions.filter((transition) => !staysPut(transition));
  for (const [source, byTarget] of group(
    moves,
    ({ source }) => source,
    ({ target }) => target,
  )) {
    for (const [target = source, parallel] of byTarget) {
      const lines = parallel.flatMap(linesOf);
      graph.setEdge(anchors.get(source) ?? source, target, {
        lines,
        ...sizeOf(lines),
        labelpos: 'c',
      });
    }
  }

  layout(graph);
  const { width = 0, height = 0 } = graph.graph();
  const boxes = graph.nodes().map((id): StateBox => graph.node(id));
  const edges = graph
    .edges()
    .map(({ v, w }) => edgeOf(graph.edge(v, w), graph.node(v), graph.node(w), rankdir));
  return { width, height, boxes, edges };
}
