// Runs the docs' examples. A `text` fence right under a `sh` fence is what that must print.
import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join, resolve } from 'node:path';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { SUBCOMMANDS } from '../../src/cli/subcommands';
import * as library from '../../src/library/index';
import { checkTranscript } from '../../src/run/transcript/check';
import { syllabusOf } from '../classroom/samples';
import { EXAMPLE } from '../course/support';
import { FENCES } from './pages';

function fencesLike(info: RegExp, content: RegExp) {
  const found = FENCES.filter((fence) => info.test(fence.info) && content.test(fence.content));
  if (found.length === 0) throw new Error(`No fence in the docs is like ${content}.`);
  return found;
}

it.each(fencesLike(/^sh$/, /^lab /))('plays the script at $place', async ({ content }) => {
  expect((await library.createRun(content)).transcript()).not.toContain('(error)');
});

it.each(fencesLike(/^$/, /^\$ lab /m))('prints the transcript at $place', async ({ content }) => {
  expect(await checkTranscript(content, 1)).toEqual([]);
});

it.each(fencesLike(/^yaml$/, /^title:/))('opens the assignment at $place', async ({ content }) => {
  expect((await syllabusOf(content)).max).toBeGreaterThan(0);
});

it.each(fencesLike(/^js$/, /from 'redis-cluster-lab';/))(
  'gives the values in the comments at $place',
  async ({ content }) => {
    const body = content
      .replace(/^import (\{.*\}) .*/, 'const $1 = library;')
      .replace(/^(.*); \/\/ (.*)$/gm, 'expect($1).toBe($2);');
    expect.hasAssertions();
    await new Function('library', 'expect', `return (async () => {${body}})()`)(library, expect);
  },
);

describe('the command line', () => {
  const folder = mkdtempSync(join(tmpdir(), 'cluster-lab-'));
  const bin = join(folder, 'bin');
  const commands = fencesLike(/^sh$/, /cluster-lab(\.js)? /);
  const isSynopsis = ({ content }: { content: string }) =>
    /\b(FILE|PATH|ASSIGNMENT|N)\b/.test(content);

  // As in a clone that has been built. redis-cli stands for the reader's own cluster.
  beforeAll(() => {
    const outDir = join(folder, 'dist/cli');
    const build = ['node_modules/vite/bin/vite.js', 'build', '--mode', 'cli', '--outDir', outDir];
    expect(spawnSync(process.execPath, build).status).toBe(0);
    const nodes = resolve('test/fixtures/imports/redis-7.4.7-recorded.txt');
    mkdirSync(bin);
    symlinkSync(join(outDir, 'cluster-lab.js'), join(bin, 'cluster-lab'));
    writeFileSync(join(bin, 'redis-cli'), `#!/bin/sh\ncat '${nodes}'`, { mode: 0o755 });
    writeFileSync(join(folder, 'package.json'), '{"type":"module"}');
    writeFileSync(join(folder, 'my-lesson.md'), EXAMPLE);
  }, 120_000);
  afterAll(() => rmSync(folder, { recursive: true }));

  it.each(commands.filter((one) => !isSynopsis(one)))('runs $place', ({ content, next }) => {
    const env = { ...process.env, PATH: bin + delimiter + process.env.PATH };
    const script = content.replace(/^npm run build\n/, '');
    const options = { cwd: folder, env, encoding: 'utf8' } as const;
    const { status, stdout, stderr } = spawnSync('sh', ['-ec', script], options);
    expect(status, stderr).toBe(/, [1-9]\d* failed$/m.test(next?.content ?? '') ? 1 : 0);
    if (next) expect(stdout).toBe(next.content);
  });

  it.each(commands.filter(isSynopsis))('has the flags at $place', ({ content }) => {
    for (const line of content.trim().split('\n')) {
      const { usage } = SUBCOMMANDS[line.split(' ')[1]!]!;
      expect(usage.match(/--[\w-]+/g)).toEqual(
        expect.arrayContaining(line.match(/--[\w-]+/g) ?? []),
      );
    }
  });
});
