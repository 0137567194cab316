export default {
  board: 'Dashboard',
  overview: 'Overview',
  load: 'Load',
  memory: 'Memory',
  replication: 'Replication',
  focus: 'Highlight a node',
  everyNode: 'All',
};
