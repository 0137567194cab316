import { print, sleep } from '../../clients/program';
import { toText, type Bytes } from '../../engine/bytes';
import { LabError } from '../../engine/lab-error';
import { checkLimit } from '../../engine/limits';
import { excerpt } from '../excerpt';
import { inLab, type LabProgram } from '../lab-program';
import { LAZY } from '../script/lazy-code';
import type { ScriptLine } from '../script/line';
import { isShellLine, programNamed, type ProgramName } from '../script/programs';
import { literalOf, scanShell, type Token } from '../script/shell-syntax';
import { sleepLengthUs } from '../script/sleep';
import type { CliSession } from '../state';
import { limitOutput, mapEffects } from './effects';
import { expandNodeIds, expandWords } from './expand';
import { createFilter, type Filter } from './filters/filters';
import type { Invocation, ShellProgram } from './invocation';
import { answerQuestion, labVerbNames, runLabVerb } from './lab-command';
import { NULL_DEVICE, readPipeline, type Stage } from './pipeline';
import { runRedisCli, typeAtPrompt } from './redis-cli';
import { unknownProgram } from './refusals';
import { capture } from './streams';
import { pendingQuestion } from './terminal';

function* runSleep({ args }: Invocation): LabProgram {
  const durationUs = args.length === 1 ? sleepLengthUs(args[0] ?? '') : undefined;
  if (durationUs === undefined) throw new LabError('shell.usage', { usage: 'sleep SECONDS' });
  checkLimit('simulatedSeconds', durationUs / 1e6);
  yield* sleep(durationUs);
}

function shellProgram(name: ProgramName): ShellProgram {
  if (name === 'redis-cli') return runRedisCli;
  if (name === 'lab') return runLabVerb;
  return name === 'sleep' ? runSleep : LAZY.guides.get().GUIDE_PROGRAMS[name];
}

const nameOf = (stage: Stage | undefined): string =>
  toText(literalOf(stage?.words[0] ?? []) ?? '$(…)');

const argsOf = (stage: Stage): LabProgram<Bytes[]> =>
  expandWords(stage.words.slice(1), (tokens) => capture(runPipeline(tokens, undefined, false)));

function withErrorsSent(program: LabProgram, { errors }: Stage): LabProgram {
  if (errors === 'terminal') return program;
  return mapEffects(program, (effect) => {
    if (effect.type !== 'print' || effect.stream !== 'stderr') return effect;
    return errors === 'stdout' ? { ...effect, stream: 'stdout' } : undefined;
  });
}

function* deliver(text: Bytes, output: Stage['output']): LabProgram {
  if (!output) return yield* print(text);
  if (output.path !== NULL_DEVICE) yield* LAZY.guides.get().writeFile(output, text);
}

function* runPipeline(
  tokens: readonly Token[],
  hereDocument: Bytes | undefined,
  onTerminal: boolean,
): LabProgram {
  const stages = readPipeline(tokens);
  // Guides answer the cluster manager with `echo yes | redis-cli …`.
  const echo = stages.length > 1 && nameOf(stages[0]) === 'echo' ? stages.shift() : undefined;
  const [source, ...rest] = stages;
  if (nameOf(source) === 'sudo' && source.words.length > 1) source.words.shift();
  const name = programNamed(nameOf(source));
  if (!name) {
    const line = source.words.map((word) => toText(literalOf(word) ?? '…')).join(' ');
    throw unknownProgram(nameOf(echo ?? source), line, labVerbNames());
  }
  const { output } = rest.at(-1) ?? source;
  if (output && output.path !== NULL_DEVICE && name !== 'cat') {
    throw new LabError('shell.operator', { operator: `> ${excerpt(toText(output.path))}` });
  }
  const filters: Filter[] = [];
  for (const stage of rest) filters.push(createFilter(nameOf(stage), yield* argsOf(stage)));
  const input = echo ? `${(yield* argsOf(echo)).join(' ')}\n` : hereDocument;
  const isDirect = rest.length === 0 && !output;
  const args = yield* argsOf(source);
  const started = shellProgram(name)({ args, input, onTerminal: onTerminal && isDirect });
  const program = withErrorsSent(limitOutput(started), source);
  if (isDirect) return yield* program;
  const text = filters.reduce((piped, filter) => filter(piped), yield* capture(program));
  yield* deliver(text, output);
}

/** A line as the shell or the open redis-cli reads it. */
export function* interpret({ text }: ScriptLine, session: CliSession | undefined): LabProgram {
  if (!isShellLine(text)) {
    if (yield* inLab(({ state }) => pendingQuestion(state) !== undefined)) {
      return yield* answerQuestion(yield* expandNodeIds(text));
    }
    if (session) return yield* limitOutput(typeAtPrompt(text));
    const [word = ''] = text.split(/\s/, 1);
    if (word !== 'echo' && !/['"\\]/.test(word)) throw unknownProgram(word, text, labVerbNames());
  }
  const { tokens, hereDocument } = scanShell(text);
  yield* runPipeline(tokens, hereDocument, true);
}
