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

/** The workbench's parts, which a lesson may name. A test keeps these in step with the views. */
export const SHOW_CHOICES = {
  panels: [
    'nodes',
    'writes',
    'why',
    'clients',
    'charts',
    'beliefs',
    'messages',
    'statechart',
    'slots',
    'log',
  ],
  controls: ['stage', 'slots', 'viewAs', 'playback', 'terminal'],
};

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
