/** The settings of a `show` fence. */
export const SHOW_SETTINGS = [
  'panels',
  'controls',
  'actions',
  'history',
  'key',
  'select',
  'viewAs',
];

/** The names that a `figure` fence may use. The views draw each. */
export const FIGURES = [
  'hash-tag-explorer',
  'sharding-comparison',
  'bus-traffic',
  'node-timeout',
  'availability-grid',
  'monitoring-dashboard',
] as const;

export type FigureName = (typeof FIGURES)[number];
