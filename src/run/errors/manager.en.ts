export const MANAGER_ERRORS_EN = {
  'manager.neverJoined':
    'The nodes still disagree after {limit} simulated seconds, and the real redis-cli would wait for ever. Check that every node is running and can reach the others’ bus ports, then run CLUSTER RESET on each new node and try again.',
  'manager.badWeights':
    'No weight in --cluster-weight may be negative, and at least one must be above 0.',
  'manager.notSimulated':
    'redis-cli --cluster {name} is real, but this lab does not simulate it. See redis-cli --cluster help for the other subcommands.',
} as const;
