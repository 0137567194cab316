import type { Component } from 'svelte';
import type { Inputs } from '../../../course/expression/scope';
import type { FigureName } from '../../../course/show-names';
import type { Lab } from '../../playback/lab.svelte';

export type FigureProps = {
  /** The step's run, unless the step has only a figure. */
  lab?: Lab;
  /** From the `figure` fence, with what the learner has changed. Goals read them too. */
  inputs: Inputs;
  /** Give it only the inputs that changed. */
  onchange: (inputs: Inputs) => void;
};

type FigureLoader = () => Promise<{ default: Component<FigureProps> }>;

export const FIGURE_LOADERS: Record<FigureName, FigureLoader> = {
  'hash-tag-explorer': () => import('./HashTagExplorer.svelte'),
  'sharding-comparison': () => import('./sharding/ShardingComparison.svelte'),
  'node-timeout': () => import('./failover/NodeTimeout.svelte'),
  'availability-grid': () => import('./failover/AvailabilityGrid.svelte'),
  'monitoring-dashboard': () => import('./monitoring/MonitoringDashboard.svelte'),
  'bus-traffic': () => import('./bus-traffic/BusTraffic.svelte'),
};
