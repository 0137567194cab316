export default {
  panels: 'Panels',
  nodes: 'Nodes',
  writes: 'Writes',
  why: 'Why',
  clients: 'Clients',
  charts: 'Charts',
};
