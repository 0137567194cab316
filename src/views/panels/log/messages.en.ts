export default {
  log: 'Server logs',
  node: 'Log of',
  allNodes: 'All nodes',
  filter: 'Filter the log',
  filterHint: 'Filter: fail -sync',
  save: 'Save the log',
  earlier: { one: 'Show the earlier line', other: 'Show earlier lines ({count})' },
  nothing: 'No line matches.',
};
