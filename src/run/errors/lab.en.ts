export const LAB_ERRORS_EN = {
  'lab.noNodes': 'There are no nodes yet. Start a cluster with "lab create".',
  'lab.unknownNode': 'There is no node "{name}". The nodes are {nodes}.',
  'lab.ambiguousNode': 'More than one node has port {name}. Name one of {nodes}.',
  'lab.notWhole': '"{word}" is not a whole number of 0 or more.',
  'lab.notNumber': '"{word}" is not a number of 0 or more.',
  'lab.notDirective': 'Expected an option such as --cluster-node-timeout 5000, not "{word}".',
  'lab.unknownDirective': 'Redis 7.4 has no directive "{name}" that the lab can use.',
  'lab.directiveTypo': 'There is no option "{name}". Did you mean "{suggestion}"?',
  'lab.badDirective': 'Bad value "{value}" for {name}: {reason}.',
  'lab.badPort': 'Port {port} is out of range. A cluster node also needs the port 10000 above it.',
  'lab.addressInUse': 'Another node is already listening on {address}.',
  'lab.nameTaken': 'Another node is already named "{name}".',
  'lab.alreadyCreated':
    '"lab create" needs its ports free, and there is already a node at {address}.',
  'lab.noMasters': 'A cluster needs at least one master.',
  'lab.notSettled':
    'The cluster did not settle in 60 simulated seconds. Is the node timeout shorter than the latency?',
  'lab.nodeStopped': '{node} is not running. Start it with "lab start {node}".',
  'lab.nodeRunning': '{node} is already running.',
  'lab.nodePaused': '{node} is paused, so it cannot shut down. Resume it or kill it.',
  'lab.nodeShuttingDown': '{node} is shutting down.',
  'lab.wipeRunning':
    '{node} is running, and would write its files again. Use "lab kill {node}" first.',
  'lab.noOwner': 'No node owns slot {slot}, where "{key}" belongs.',
  'lab.ownerBusy': "The key's owner, {address}, is not serving commands now.",
  'lab.fillRefused': '"lab fill" stopped at {address}: {reply}',
  'limit.bigKeyBytes': 'A key can be given at most {limit} bytes (1 TB), not {asked}.',
} as const;
