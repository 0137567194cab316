/** In tab order. A panel's title is the message of the same name in this folder's catalogue. */
export const PANEL_NAMES = [
  'nodes',
  'messages',
  'beliefs',
  'slots',
  'writes',
  'why',
  'clients',
  'charts',
  'statechart',
  'log',
] as const;

export type PanelName = (typeof PANEL_NAMES)[number];
