import type { Component } from 'svelte';
import type { Lab } from '../playback/lab.svelte';
import type { PanelName } from './names';

type PanelLoader = () => Promise<{ default: Component<{ lab: Lab }> }>;

export const PANELS: Record<PanelName, PanelLoader> = {
  nodes: () => import('../stage/NodeTable.svelte'),
  messages: () => import('./sequence/SequencePanel.svelte'),
  beliefs: () => import('./beliefs/BeliefsPanel.svelte'),
  slots: () => import('./slots/SlotsPanel.svelte'),
  writes: () => import('./writes/WritesPanel.svelte'),
  why: () => import('./why/WhyPanel.svelte'),
  clients: () => import('./clients/ClientsPanel.svelte'),
  charts: () => import('./charts/ChartsPanel.svelte'),
  statechart: () => import('./statechart/StatechartPanel.svelte'),
  log: () => import('./log/LogPanel.svelte'),
};
