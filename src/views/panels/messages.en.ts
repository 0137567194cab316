export default {
  panels: 'Panels',
  nodes: 'Nodes',
};
