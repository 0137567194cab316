import { print } from '../../../clients/program';
import { toText } from '../../../engine/bytes';
import { LabError } from '../../../engine/lab-error';
import { inLab, type LabProgram } from '../../lab-program';
import { launchNode } from '../../lab/add';
import { parseDirectives } from '../../lab/directives';
import { readRedisConf } from '../../script/redis-conf';
import type { Invocation } from '../invocation';
import { runRedisCli } from '../redis-cli';
import { compose, docker } from './docker';
import { cat, readFile } from './files';

export { writeFile } from './files';

function* redisServer({ args }: Invocation): LabProgram {
  const [first = ''] = args;
  if (first === '-v' || first === '--version') return yield* print('Redis server v=7.4.7\n');
  const hasConfigFile = args.length > 0 && !first.startsWith('--');
  const file = hasConfigFile ? yield* inLab(({ state }) => readFile(state, first)) : '';
  const inFile = readRedisConf(toText(file)).map(({ name, value }): [string, string] => [
    name,
    value,
  ]);
  const given = parseDirectives(args.slice(Number(hasConfigFile)).map(toText));
  yield* launchNode({ directives: [...inFile, ...given], hasConfigFile });
}

const TRIB_COMMANDS = 'create|check|info|fix|reshard|rebalance|add-node|del-node|call|set-timeout';
const TRIB_SWITCHES = /^--(slave|yes|use-empty-masters|simulate|verbose)$/;

/** Redis 5 moved this Ruby script into redis-cli, and each `--option` became `--cluster-option`. */
function* redisTrib(invocation: Invocation): LabProgram {
  const [command = '', ...words] = invocation.args;
  if (!TRIB_COMMANDS.split('|').includes(command)) {
    throw new LabError('shell.usage', { usage: `redis-trib.rb ${TRIB_COMMANDS} …` });
  }
  const operands: string[] = [];
  const options: string[] = [];
  for (let word; (word = words.shift()) !== undefined;) {
    if (!word.startsWith('--')) operands.push(word);
    else {
      options.push(word === '--verbose' ? word : `--cluster-${word.slice(2)}`);
      if (!TRIB_SWITCHES.test(word)) options.push(...words.splice(0, 1));
    }
  }
  const args = ['--cluster', command, ...operands, ...options];
  const notice = 'redis-trib.rb was replaced by redis-cli --cluster in Redis 5. Running instead:';
  yield* print(`${notice}\nredis-cli ${args.join(' ')}\n`, 'stderr');
  yield* runRedisCli({ ...invocation, args });
}

/** The programs that guides use around redis-cli. */
export const GUIDE_PROGRAMS = {
  'redis-server': redisServer,
  'redis-trib': redisTrib,
  docker,
  'docker-compose': compose,
  cat,
};
