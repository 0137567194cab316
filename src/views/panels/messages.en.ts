export default {
  panels: 'Panels',
  expand: 'Expand the panel',
  shrink: 'Shrink the panel',
  nodes: 'Nodes',
  writes: 'Writes',
  why: 'Why',
  clients: 'Clients',
  charts: 'Charts',
};
