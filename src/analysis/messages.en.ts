export default {
  'import.empty': 'There is nothing to import: the input is empty.',
  'import.tooLarge': 'An import is at most {limit} characters, and this has {asked}.',
  'import.tooManyNodes': 'The lab runs at most {limit} nodes, and this has {asked}.',
  'import.tooManyOpenSlots': 'An import has at most {limit} open slots, and this has {asked}.',
  'import.notText': 'This is not UTF-8 text. Save it as UTF-8, or paste its contents.',
  'import.unknownShape':
    'This is not CLUSTER NODES output, a nodes.conf, a Compose file or a redis.conf.',
  'import.otherOutput':
    'This looks like the output of {command}, which leaves out part of the topology. Paste the output of "redis-cli cluster nodes".',
  'import.kubernetes':
    'This is a Kubernetes manifest. Paste the output of "kubectl exec POD -- redis-cli cluster nodes".',
  'import.noNodes':
    'Every entry here is a handshake or has no role, so there is no node to import.',
  'import.brokenLine':
    'This looks like part of a node’s line, but it is cut off or damaged. Paste the whole output again.',
  'import.badSlots':
    'This node’s slots can’t be read: each is a number or a range from 0 to 16383. The line may be cut off.',
  'import.badAddress': 'This node’s address isn’t HOST:PORT.',
  'import.ambiguousWrap':
    'This node’s slots are wrapped where a line break could be a space or the middle of a number. Paste the output with one node on each line.',
  'import.unknownNode':
    'This line refers to the node {id}, which isn’t listed. Part of the output is missing.',
  'import.sharedAddress':
    'This node and the one on line {otherLine} both have the address {address}.',
  'import.rivalsTied':
    'Two outputs disagree: slots {slots} are claimed by both {first} (line {firstLine}) and {second}, at the same config epoch ({firstEpoch}). Paste one node’s output.',
  'import.rivals':
    'Two outputs disagree: slots {slots} are claimed by both {first} (line {firstLine}, config epoch {firstEpoch}) and {second} (config epoch {secondEpoch}). Paste one node’s output.',
  'import.separateClusters':
    'This node and the one on line {otherLine} are both "myself" and don’t list each other, so they aren’t in one cluster. Paste one node’s output.',
  'import.differInRole':
    'Two outputs disagree about the role or the master of {node} (see line {otherLine}). Paste one node’s output.',
  'import.differInSlots':
    'Two outputs disagree about the slots of {node} (see line {otherLine}). Paste one node’s output.',
  'import.differInHealth':
    'Two outputs disagree about whether {node} is failing (see line {otherLine}). Paste one node’s output.',
  'import.differInAddress':
    'Two outputs disagree about the address of {node} (see line {otherLine}). Paste one node’s output.',
  'import.badYaml': 'This isn’t valid YAML: {cause}.',
  'import.badAnchor':
    'An alias or a merge key in this file has no anchor to use, or the aliases expand without end.',
  'import.noServices': 'This Compose file has no list of services.',
  'import.badService': 'The field "{field}" of the service {service} can’t be read.',
  'import.extendsUnknown':
    'The service {service} extends one that isn’t in this file. Paste the output of "docker compose config".',
  'import.noClusterNodes':
    'No service here starts a Redis or Valkey server with "cluster-enabled yes" by its command or its image.',
  'import.confMissing':
    'The service {service} reads its settings from {path}, which isn’t in this file, so it may or may not be a cluster node. Add that redis.conf too (on the command line, with --conf FILE).',
  'import.badConf': 'Redis would refuse this line: its quotes aren’t balanced.',
  'import.notClusterConf':
    'This configuration lacks "cluster-enabled yes", so it isn’t a cluster node’s.',
  'import.badSetting': 'Redis would refuse this value of {name}.',
  'import.misspelt': 'Redis wouldn’t know this directive. Write it as "{name} VALUE".',
  'import.unsetVariable':
    'The value of {name} comes from a variable that isn’t set here. Write the value in, or give it a default, as in ${NAME:-VALUE}.',
  'import.timeoutsDiffer':
    'This node’s cluster-node-timeout is {second} and that on line {otherLine} is {first}, so there is no one value to report.',

  'import.defaultTimeout':
    'Node lists hold no settings, so the twin has Redis’s defaults, such as a node timeout of 15 s. Add a redis.conf to use yours.',
  'import.uncovered':
    '{count} slots have no owner. If your cluster serves them all, part of the output is missing.',
  'import.noMyself': 'No line is marked "myself", so part of the output may be missing.',
  'import.ownAddressUnknown':
    'The "myself" line has no address, so the twin puts that node at {address}.',
  'import.skippedEntries': 'Entries left out as handshakes or for having no role: {count}.',
  'import.skippedServices':
    'Left out, as nothing in the file starts a cluster node in them by default: {names}.',
  'import.includeIgnored': 'The files that this one includes weren’t read.',
  'import.confUnread':
    '{path}, which {service} reads, isn’t in this file, so its settings are missing from the twin. Add that redis.conf to use them.',
  'import.cannotForm':
    '"redis-cli --cluster create" can’t form a cluster from these {nodes} nodes with {replicas} replicas for each master: it needs at least 3 masters.',

  'whatIf.alreadyDown':
    'This cluster doesn’t serve its slots even before a fault. Mend it first; the check-up says how.',
  'whatIf.badSetting':
    '"{text}" isn’t a setting that the lab simulates. Write NAME=VALUE, as in cluster-node-timeout=5000.',
  'whatIf.badNumber': '{name} must be a number from {least} to {most}.',
  'whatIf.tooManyRuns':
    'An experiment is at most {limit} runs, and this needs {asked}. Use fewer seeds, or leave out the pairs.',
  'whatIf.nothingToLose': 'Choose at least one of nodes, hosts and pairs.',

  'keys.tooLarge': 'The key checker takes at most {limit} lines, and this has {asked}.',
};
