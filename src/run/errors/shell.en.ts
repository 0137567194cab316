export const SHELL_ERRORS_EN = {
  'script.tooLarge': 'A script has at most {limit} characters.',
  'script.commandTooLong': 'A command has at most {limit} characters.',
  'script.unclosed': 'This command never ends: its closing {missing} is missing.',
  'script.unfinished': 'This command ends in "\\" or "|", and no line follows it.',
  'script.nestedTooDeep': '$(…) can be nested at most {limit} deep.',
  'script.noPrompt':
    'This command has no prompt, but later ones do, which makes the file a transcript. Put "$ " before every command, or before none.',
  'script.notTranscript':
    'There is nothing to check: no command here has a prompt such as "$ ". "cluster-lab run" turns a script into a transcript.',
  'script.badHeader':
    'The header is damaged. It should read like "## cluster-lab format=1 engine=1 seed=1". Correct it or delete it.',
  'script.newerFormat':
    'This file has format {format}, from a later release of Cluster Lab. Update the lab to open it.',
  'script.confQuotes': 'Line {line} of the configuration file has unbalanced quotes.',
  'shell.typo': 'There is no "{name}". Did you mean "{suggestion}"?',
  'shell.missingLab': 'There is no "{name}". Did you mean "lab {name}"?',
  'shell.unknownVerb': 'There is no "{name}". The verbs are: {verbs}.',
  'shell.redisCommand':
    '{name} is a Redis command, and this is the shell. Send it with "redis-cli -c -p 7001 {line}", or open a connection with "redis-cli -c -p 7001".',
  'shell.nothingToExit': 'No redis-cli is open, so there is nothing to exit.',
  'shell.notInLab':
    '"{name}" is not in this lab. Use redis-cli to talk to nodes, redis-server or "docker compose up -d" to start them, and "lab help" to see the faults you can cause.',
  'shell.dockerNotInLab':
    '"{name}" is not in this lab. Use "docker compose up -d", "docker ps", "docker exec NODE redis-cli …" or "docker stop|kill|start|restart|pause|unpause NODE".',
  'shell.nameTaken':
    'The name {name} already belongs to the node at {address}. Run "docker compose up -d" in an empty lab.',
  'shell.usage': 'Usage: {usage}',
  'shell.oneCommand': '"{operator}" between commands is not in this lab. Give each its own line.',
  'shell.variable':
    '{operator} is not in this lab, which has no variables or backticks. Write the value itself, @PORT for a node ID, or $(redis-cli …). For plain text, use single quotes.',
  'shell.operator':
    '"{operator}" is not in this lab. Only "cat > FILE << EOF" writes a file. Put the character in quotes if it is part of a value.',
  'shell.emptyCommand': 'A command is missing here.',
  'shell.computedName': 'Write the command and its options out, instead of making them with $(…).',
  'shell.unknownFilter':
    '"{name}" is not in this lab. A pipe can lead to grep, cut, sort, head, tail or wc -l.',
  'shell.filterUsage': 'The lab can\'t use "{word}" here. Usage: {usage}',
  'shell.badPattern':
    'grep can\'t use the pattern "{pattern}". Check its brackets and repeats; back-references are not in this lab.',
  'shell.patternTooLarge':
    'A grep pattern has at most {limit} characters, and its repeats may not make it much longer.',
  'shell.tooMuchOutput': 'One command can print at most {limit} bytes.',
  'shell.noQuestion': 'No command in this terminal is waiting for an answer.',
  'shell.noFile': 'The file {path} is not in this lab. Write it first with "cat > {path} << EOF".',
  'shell.whichNodesConf':
    '{path} doesn\'t point at one node. Put its name or port first, as in "cat {name}/nodes.conf".',
  'shell.filesTooLarge': 'Files written with cat hold at most {limit} bytes in all.',
  'redisCli.unsimulatedCommand':
    '{name} is a real Redis command, but it is not simulated in this lab.',
  'redisCli.unsimulatedOption':
    '{flag} is a real redis-cli option, but it is not simulated in this lab. "redis-cli --help" lists those that are.',
  'redisCli.badUri': 'The lab can\'t use the URI "{uri}". Write it as redis://HOST:PORT.',
  'redisCli.tooManyRepeats': 'A command can be repeated at most {limit} times.',
  'redisCli.promptInPipe': 'In a pipe or $(…), redis-cli needs a command after its options.',
  'redisCli.redirectLoop':
    'The nodes keep redirecting to each other for slot {slot}, so the lab stopped after {limit} redirects. The real redis-cli would go on for ever. Compare CLUSTER NODES on each.',
} as const;
