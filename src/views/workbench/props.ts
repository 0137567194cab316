import type { Snippet } from 'svelte';
import type { PanelName } from '../panels/names';
import type { Lab } from '../playback/lab.svelte';

export const CONTROLS = ['stage', 'slots', 'viewAs', 'playback', 'terminal'] as const;
export type Control = (typeof CONTROLS)[number];

export interface WorkbenchProps {
  lab: Lab;
  /** The tabs beside the terminal. All by default; none leaves the terminal the whole row. */
  panels?: readonly PanelName[];
  /** All by default. */
  controls?: readonly Control[];
  /** Whether a node offers kill, pause and the rest, and a partition can be drawn. */
  nodeActions?: boolean;
  /** Commands to tap, shown under the terminal. */
  suggestions?: readonly string[];
  /** It can be played and rewound, but takes no commands. */
  readonly?: boolean;
  /** Whether a `lab create` that finds its ports taken offers to replace the run. */
  canStartOver?: boolean;
  /** Leaves the scene's set-up out of the terminal. */
  hideSetup?: boolean;
  /** Drawn above the stage's picture, or in its place if `controls` has no `stage`. */
  figure?: Snippet;
}
