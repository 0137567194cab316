export const BINARY_OPERATORS = [
  ['or'],
  ['and'],
  ['==', '!=', '<', '<=', '>', '>=', '~', 'in'],
  ['+', '-'],
  ['*', '/', '%'],
] as const;

export type Operator = (typeof BINARY_OPERATORS)[number][number];

/** The one language of parameters, goals, answers and `[[…]]`. It has no loops and no effects. */
export type Expression =
  | { readonly type: 'literal'; readonly value: number | boolean | null }
  | { readonly type: 'text'; readonly parts: Template }
  | { readonly type: 'name'; readonly name: string }
  | { readonly type: 'list'; readonly items: readonly Expression[] }
  | { readonly type: 'not'; readonly of: Expression }
  | { readonly type: 'member'; readonly of: Expression; readonly key: Expression }
  | {
      readonly type: 'binary';
      readonly operator: Operator;
      readonly left: Expression;
      readonly right: Expression;
    }
  | Call;

export interface Call {
  readonly type: 'call';
  readonly name: FunctionName;
  readonly args: readonly Expression[];
  readonly options: readonly (readonly [string, Expression])[];
}

/** Text with `[[expression]]` in it. */
export type Template = readonly (string | Expression)[];

/** The fewest and the most arguments, then the names of its options (`*` for any). */
export type Signature = readonly [number, number, ...string[]];

// The signatures stand apart from the functions so that the compiler doesn't need the engine.
export const RANDOM_FUNCTIONS = {
  int: [2, 2],
  pick: [1, 100],
  shuffle: [1, 1],
} as const satisfies Record<string, Signature>;

/** Their last argument is evaluated for each item, which it calls `it`. */
export const LOOP_FUNCTIONS = {
  every: [2, 2],
  some: [2, 2],
  filter: [2, 2],
  map: [2, 2],
  until: [2, 2],
} as const satisfies Record<string, Signature>;

export const PURE_FUNCTIONS = {
  if: [3, 3],
  slot: [1, 1],
  hashed: [1, 1],
  crc16: [1, 1],
  tagFor: [1, 1],
  sameSlot: [1, 100],
  node: [1, 1],
  count: [1, 1],
  sum: [1, 100],
  min: [1, 100],
  max: [1, 100],
  abs: [1, 1],
  floor: [1, 1],
  round: [1, 2],
  range: [2, 2],
  first: [1, 1],
  last: [1, 1],
  unique: [1, 1],
  without: [2, 100],
  join: [1, 2],
  split: [1, 2],
  number: [1, 1],
  field: [2, 2],
  keysMoved: [2, 2],
  busTraffic: [2, 3],
} as const satisfies Record<string, Signature>;

export const STATE_FUNCTIONS = {
  nodes: [0, 0],
  masters: [0, 0],
  replicas: [0, 1],
  replicaOf: [1, 1],
  masterOf: [1, 1],
  owner: [1, 1, 'seenBy'],
  role: [1, 1],
  process: [1, 1],
  id: [1, 1],
  host: [1, 1],
  clusterOk: [0, 1],
  known: [1, 1],
  opinion: [2, 2],
  epoch: [1, 1],
  offset: [1, 1],
  inSync: [1, 1],
  slotCount: [1, 1],
  openSlots: [0, 1],
  migrating: [2, 2],
  importing: [2, 2],
  value: [1, 1, 'on'],
  keys: [0, 1, 'on', 'slot'],
  keyCount: [0, 1],
  config: [2, 2],
  connected: [2, 2],
} as const satisfies Record<string, Signature>;

export const HISTORY_FUNCTIONS = {
  facts: [1, 1, '*'],
  answered: [0, 1, '*'],
  printed: [1, 1],
  time: [1, 1],
  now: [0, 0],
  input: [1, 1],
} as const satisfies Record<string, Signature>;

export const OBSERVER_FUNCTIONS = {
  writes: [0, 0],
  client: [1, 1],
  cached: [2, 2],
  outages: [0, 1],
  heat: [0, 1],
} as const satisfies Record<string, Signature>;

const RUN_FUNCTIONS = { ...STATE_FUNCTIONS, ...HISTORY_FUNCTIONS, ...OBSERVER_FUNCTIONS };

export const FUNCTIONS = {
  ...RANDOM_FUNCTIONS,
  ...LOOP_FUNCTIONS,
  ...PURE_FUNCTIONS,
  ...RUN_FUNCTIONS,
};

export type FunctionName = keyof typeof FUNCTIONS;

export const readsRun = ({ name }: Call): boolean => name in RUN_FUNCTIONS;

export function childrenOf(expression: Expression): readonly Expression[] {
  switch (expression.type) {
    case 'text':
      return expression.parts.filter((part) => typeof part !== 'string');
    case 'list':
      return expression.items;
    case 'not':
      return [expression.of];
    case 'member':
      return [expression.of, expression.key];
    case 'binary':
      return [expression.left, expression.right];
    case 'call':
      return [...expression.args, ...expression.options.map(([, value]) => value)];
    default:
      return [];
  }
}

export const needsRun = (expression: Expression): boolean =>
  (expression.type === 'call' && readsRun(expression)) || childrenOf(expression).some(needsRun);
