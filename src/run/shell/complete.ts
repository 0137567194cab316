import { commandNames } from '../../clients/redis-cli/help';
import '../../engine/all-extras';
import { nodeLabel } from '../lab/node-names';
import { isShellLine, PROGRAM_NAMES } from '../script/programs';
import type { RunState } from '../state';
import { FILTER_NAMES } from './filters/filters';
import { labVerbNames, usageOf } from './lab-command';
import { pendingQuestion } from './terminal';

const MANAGER_COMMANDS =
  'create check info fix reshard rebalance add-node del-node call set-timeout help'.split(' ');
const MANAGER_OPTIONS =
  'yes replicas from to slots slave master-id weight use-empty-masters simulate threshold'
    .split(' ')
    .map((name) => `--cluster-${name}`);
const DOCKER_COMMANDS = 'exec stop kill start restart pause unpause ps compose'.split(' ');

/** The next word of each Redis command that starts with these words. */
function redisWords(before: readonly string[]): string[] {
  const typed = before.map((word) => `${word.toUpperCase()} `).join('');
  const topic = typed.replace(/^HELP /, '');
  const names = commandNames().filter((name) => name.startsWith(topic));
  const next = names.map((name) => name.slice(topic.length).split(' ')[0] ?? '');
  return typed === '' ? [...next, 'HELP', 'EXIT'] : next;
}

function redisCliWords(before: readonly string[], word: string, { world }: RunState): string[] {
  const nodes = [...world.nodes.values()];
  const last = before.at(-1);
  if (last === '--cluster') return MANAGER_COMMANDS;
  if (before.includes('--cluster')) {
    return word.startsWith('-') ? MANAGER_OPTIONS : nodes.map(({ address }) => address);
  }
  if (last === '-p') return nodes.map(({ port }) => String(port));
  if (last === '-h') return nodes.map(({ host }) => host);
  const command = before.filter(
    (item, index) => !item.startsWith('-') && !/^-[hp]$/.test(before[index - 1] ?? ''),
  );
  const takesOption = command.length === 0 && word.startsWith('-');
  return takesOption ? ['-c', '-h', '-p', '--cluster', '--raw', '--scan'] : redisWords(command);
}

function shellWords(before: readonly string[], word: string, state: RunState): readonly string[] {
  const nodes = [...state.world.nodes.values()];
  const [program, verb] = before;
  if (before.includes('|')) return before.at(-1) === '|' ? FILTER_NAMES : [];
  const redisCli = before.indexOf('redis-cli');
  if (redisCli >= 0) return redisCliWords(before.slice(redisCli + 1), word, state);
  if (program === undefined) return PROGRAM_NAMES;
  if (program === 'docker') return verb ? nodes.map(({ name }) => name) : DOCKER_COMMANDS;
  if (program !== 'lab') return [];
  if (verb === undefined) return labVerbNames();
  const usage = usageOf(verb) ?? '';
  if (word.startsWith('-')) return usage.match(/--[a-z][a-z-]*/g) ?? [];
  return usage.includes('PORT') ? nodes.map(({ address }) => nodeLabel(state.world, address)) : [];
}

function candidates(before: readonly string[], word: string, state: RunState): readonly string[] {
  const { world, shell } = state;
  if (word.startsWith('@')) {
    return [...world.nodes.keys()].map((address) => `@${nodeLabel(world, address)}`);
  }
  if (isShellLine(before.join(' '))) return shellWords(before, word, state);
  if (pendingQuestion(state)) return ['yes', 'no', 'all', 'done'];
  if (!shell.sessions.has(shell.terminal)) return shellWords(before, word, state);
  return before.length === 0 ? [...redisWords([]), 'lab', 'sleep'] : redisWords(before);
}

/** The whole lines that `text` could become by finishing its last word. */
export function complete(text: string, state: RunState): string[] {
  const before = text.trimStart().split(/\s+/);
  const word = before.pop() ?? '';
  const start = text.slice(0, text.length - word.length);
  // Redis takes either case, so a command is finished in the case that it was begun in.
  const inTypedCase = (found: string): string =>
    /[a-z]/.test(word) && !/[a-z]/.test(found) ? found.toLowerCase() : found;
  const found = candidates(before, word, state)
    .filter((candidate) => candidate.toLowerCase().startsWith(word.toLowerCase()))
    .map((candidate) => start + inTypedCase(candidate));
  return [...new Set(found)].sort();
}
