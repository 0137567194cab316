import fc from 'fast-check';

const STARTS = [
  ...['redis-cli -p 7001', 'redis-cli -c -p 7001', 'redis-cli', 'redis-server', 'sudo', 'cat'],
  ...['lab', 'lab interrupt', 'lab wait', 'lab terminal', 'lab answer', 'sleep', 'echo', 'exit'],
  ...['docker', 'docker exec redis-node-1 redis-cli', 'docker compose', './redis-trib.rb'],
  ...['redis-cli -p 7001 info | grep', 'redis-cli -p 7001 info | grep -E', 'GET', 'SUBSCRIBE a'],
  ...['redis-cli -p 7001 info | cut', 'redis-cli -p 7001 info | sort', 'MULTI', 'WAIT 2 5', ''],
];
const PIECES = [
  ...[' ', ' ', ' ', ' ', '\t', '\n', '\r', '\u00a0', '\u3000', '\\', '\\\n', '"', "'", '$', '$ '],
  ...['$(', ')', '(', "$'", '`', '#', '## ', ' &', '&', '|', ';', '>', '<', '<< E', '\nE', '2>&1'],
  ...['[', ']', '{', '}', '*', '^', ',', '@', '@7001', '7001', '1', '0.5', '-1', '-k', '-f', '-d'],
  ...['-c', '-o', '-r', '-i', '-u', '-n', '-h', '--', '--scan', '--cluster', 'a', 'é', '🍣', '\\x'],
  ...['get', 'kill', 'stop', 'up', 'ps', 'redis-cli', 'nodes.conf', '__proto__', 'constructor'],
  ...['127.0.0.1:7001> ', '(yes/no)? '],
];

const junkLine = fc
  .tuple(
    fc.constantFrom(...STARTS),
    fc.array(fc.tuple(fc.constantFrom('', ' '), fc.constantFrom(...PIECES)), { maxLength: 6 }),
  )
  .map(([start, pieces]) => start + pieces.flat().join(''));

/** Lines that are nearly right, which reach much further into the code than random text does. */
export const junkLines = fc.array(junkLine, { minLength: 1, maxLength: 6 });

export const junkScript = fc.oneof(
  { weight: 9, arbitrary: junkLines.map((lines) => lines.join('\n')) },
  { weight: 1, arbitrary: fc.string({ unit: 'binary' }) },
);
