import { commandNames } from '../../clients/redis-cli/help';
import { unsimulatedName } from '../../engine/commands/unsimulated';
import { LabError } from '../../engine/lab-error';
import { excerpt } from '../excerpt';
import { PROGRAM_NAMES } from '../script/programs';
import { suggest } from '../suggest';

// At a shell prompt these far more likely mean the shell's command than Redis's.
const ALSO_IN_SHELLS = /^(echo|time|sort|type|sync|wait|reset)$/;

/** Why a line that starts with this word can't run at the shell prompt. */
export function unknownProgram(word: string, line: string, labVerbs: readonly string[]): LabError {
  const name = excerpt(word);
  if (/^(exit|quit)$/i.test(word)) return new LabError('shell.nothingToExit');
  const isRedisCommand =
    commandNames().some((known) => known.split(' ')[0] === word.toUpperCase()) ||
    unsimulatedName([word]) !== undefined;
  if (isRedisCommand && !ALSO_IN_SHELLS.test(word)) {
    return new LabError('shell.redisCommand', { name: name.toUpperCase(), line: excerpt(line) });
  }
  if (labVerbs.includes(word)) return new LabError('shell.missingLab', { name });
  const suggestion = word.length > 2 ? suggest(word, PROGRAM_NAMES) : undefined;
  return suggestion
    ? new LabError('shell.typo', { name, suggestion })
    : new LabError('shell.notInLab', { name });
}
