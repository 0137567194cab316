import type { Component } from 'svelte';
import type { Lab } from '../playback/lab.svelte';

type PanelLoader = () => Promise<{ default: Component<{ lab: Lab }> }>;

/** In tab order. A panel's title is the message of the same name in this folder's catalogue. */
export const PANELS = {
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
} satisfies Record<string, PanelLoader>;

export type PanelName = keyof typeof PANELS;

export const PANEL_NAMES = Object.keys(PANELS) as PanelName[];
