import fc from 'fast-check';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, describe, expect, it } from 'vitest';
import { main } from '../../src/cli/lesson';
import { FUNCTIONS } from '../../src/course/expression/syntax';
import { LessonError } from '../../src/course/lesson-error';
import { SHOW_CHOICES } from '../../src/course/show-names';
import { plainText } from '../../src/course/text';
import { PANEL_NAMES } from '../../src/views/panels/names';
import { CONTROLS } from '../../src/views/workbench/props';
import { capture } from '../cli/cli';
import { compile, EXAMPLE, problemOf } from './support';

const lineOf = (text: string, part: string) => text.slice(0, text.indexOf(part)).split('\n').length;

describe('lesson check', () => {
  const folder = mkdtempSync(join(tmpdir(), 'lessons-'));
  afterAll(() => rmSync(folder, { recursive: true }));
  writeFileSync(join(folder, '1-example.md'), EXAMPLE);
  writeFileSync(
    join(folder, '2-broken.md'),
    EXAMPLE.replace('redis-cli -p [[heir]] get [[key]]', ''),
  );

  it('passes the example of the guide on 20 seeds, and names a lesson that fails', async () => {
    const { output, status } = await capture(() => main(['check', folder]));
    expect(output.split('\n')).toEqual([
      expect.stringMatching(/^ok +example \(20 seeds/),
      'FAIL broken (seed 1)',
      expect.stringContaining(
        `2-broken.md:${lineOf(EXAMPLE, '### Goal: Read')}: The route at line`,
      ),
      '1 passed, 1 failed',
      '',
    ]);
    expect(status).toBe(1);
  });

  it('refuses a path that isn’t there, rather than passing nothing', async () => {
    await expect(main(['check', join(folder, 'none')])).rejects.toThrow('ENOENT');
  });
});

describe('a mistake is reported with its line and cause', () => {
  it.each([
    ['format: 1', 'format: 2', 'in format 2'],
    ['minutes: 5', 'minuets: 5', 'no setting "minuets"'],
    ['minutes: 5', 'minutes: soon', '"minutes" is missing or wrong'],
    ['title: A replica takes over', 'title: A: b', 'not valid YAML'],
    ['### Hints', '### Tips', '"### tips" is not a section'],
    ['```alternative', '```alternate', 'not a kind of fence'],
    ['heir = replicaOf(victim)', 'heir = replicaof(victim)', 'Did you mean "replicaOf"?'],
    ['heir = replicaOf(victim)', 'heir = replicaOf(vicitm)', 'Did you mean "victim"?'],
    ['heir = replicaOf(victim)', 'heir = replicaOf(victim', 'ends too soon'],
    ['heir = replicaOf(victim)', 'heir = replicaOf()', 'takes 1 argument'],
    ['heir = replicaOf(victim)', 'heir = until(int(1, 2), it == 3)', 'too much work'],
    ['panels = "nodes"', 'panels = "nodez"', '"nodez" is not known'],
    ['which [[victim]] serves', 'which [[victim serves', 'has no "]]"'],
    ['which [[victim]] serves', 'which [[owner(key)]] serves', 'reads the cluster'],
    ['which [[victim]] serves', 'which [[int(1, 2)]] serves', 'Random values'],
    ['which [[victim]] serves', 'which [[nil]] serves', 'has no value'],
    ['which [[victim]] serves', 'so `MOVED 99999 127.0.0.1:7001`', 'never prints'],
    ['which [[victim]] serves', '![x](https://example.com/x.png)', 'can’t load images'],
    ['which [[victim]] serves', '[x](ftp://example.com)', 'A link starts with'],
    ['sleep 0.1', 'lab kill 9999', '9999'],
    ['- [ ] A request from', '- A request from', 'An option starts with'],
  ])('%s → %s', async (before, after, cause) => {
    const text = EXAMPLE.replace(before, after);
    const problem = await problemOf(text);
    expect(problem).toContain(`a.md:${lineOf(EXAMPLE, before)}: `);
    expect(problem).toContain(cause);
  });

  it.each([
    ['MOVED [[slot(key)]]', 'MOVED 1', 'the engine prints "(error) MOVED'],
    ['- [ ] A request', '- [x] A request', 'this has 2'],
    ['node: heir)\n', 'nod: heir)\n', 'no field "nod"'],
    [
      '```mistake\n',
      '```mistake\nlab kill [[victim]]\nsleep 9\nredis-cli -p [[heir]] get [[key]]\nlab start [[victim]]\n',
      'mistake meets',
    ],
    ['```mistake', '```check', 'can’t stand here'],
    ['sleep 0.1', 'sleep 90000', '24 hours'],
    ['node = heir', 'node = 7099', 'must be among'],
  ])('%s → %s', async (before, after, cause) => {
    expect(await problemOf(EXAMPLE.replace(before, after))).toContain(cause);
  });

  it.each([
    ['clusterOk()', 'before the learner does anything'],
    ['now() > 9', 'met by waiting'],
  ])('a goal that takes no action: %s', async (condition, cause) => {
    const text = EXAMPLE.replace(/```(mistake|alternative)[^`]*```/g, '').replace(
      /```check\n.*\n/g,
      `\`\`\`check\n${condition}\n`,
    );
    expect(await problemOf(text)).toContain(cause);
  });

  it.each(['"promotd"', '["killed", "promotd"]'])('the fact type in not facts(%s)', (types) => {
    const text = EXAMPLE.replace('facts("promoted", node: heir)', `not facts(${types})`);
    expect(() => compile(text)).toThrow('lesson.unknownFact');
  });

  it('a misspelt fact type that is computed', async () => {
    const goal = 'facts("promoted", node: heir)';
    const text = EXAMPLE.replace(goal, `${goal} and not facts(if(true, "promotd", "killed"))`);
    expect(await problemOf(text)).toMatch(
      new RegExp(`a.md:${lineOf(EXAMPLE, '### Goal: Get')}: .*Did you mean "promoted"`),
    );
  });

  it('refuses a file past the limit', async () => {
    expect(await problemOf(EXAMPLE + ' '.repeat(100_000))).toContain('at most 100000 characters');
  });
});

describe('a translation', () => {
  const head = '---\nformat: 1\ntitle: T\n---\n';
  const english = `${head}## One\nRun it.\n\`\`\`try\nlab create\n\`\`\`\n## Quiz\n### Question\nWhich?\n- [ ] a\n  > no\n- [x] b\n  > yes\n`;
  const japanese = `---\ntitle: 題\n---\n## 一\n実行します。\n\`\`\`try\n\`\`\`\n## Quiz\n### Question\nどれ？\n- あ\n  > 違う\n- い\n  > 正しい\n`;

  it('takes its commands and answers from the original', () => {
    const { title, steps, quiz } = compile(english, japanese);
    expect(title).toBe('題');
    expect(plainText(steps[0]!.text, { params: new Map() })).toBe('実行します。 lab create');
    expect(quiz[0]).toMatchObject({
      options: [{ isRight: { value: false } }, { isRight: { value: true } }],
    });
  });

  it.each([
    ['- い\n  > 正しい\n', '', 'a.ja.md:9: The translation must mirror'],
    ['  > 正しい\n', '', 'a.ja.md:13: Only one of the two languages'],
    ['```try\n', '```try\nlab create\n', 'a.ja.md:6: A translation holds only text'],
    ['実行します。', '[[nobody]]', 'a.ja.md:5: No parameter "nobody"'],
  ])('is refused without %j', async (before, after, problem) => {
    expect(await problemOf(english, japanese.replace(before, after))).toContain(problem);
  });
});

describe('the compiler', () => {
  it('reads a file the same with CRLF, a BOM, unseen spaces, or keywords in another case', () => {
    const saved = `\ufeff${EXAMPLE.replace('## Quiz', '## QUIZ').replace('### Hints', '### hints ')}`;
    expect(compile(saved.replaceAll(' ', '\u00a0').replaceAll('\n', ' \r\n'))).toEqual(
      compile(EXAMPLE),
    );
  });

  it('keeps HTML and script links as text', () => {
    const html = '<script>alert(1)</script> [a](javascript:alert(1))';
    const [step] = compile(`---\nformat: 1\ntitle: T\n---\n## S\n${html}`).steps;
    expect(step!.text).toMatchObject([{ children: [html] }]);
  });

  it('compiles a damaged lesson or reports a place in it, and never crashes', () => {
    const noise = fc.constantFrom('', '\n', '```', '[[', ']]', '"', '(', '#', '- ', '> ', ':', '|');
    const edit = fc.tuple(fc.nat(EXAMPLE.length), fc.nat(40), noise);
    fc.assert(
      fc.property(fc.array(edit, { minLength: 1, maxLength: 4 }), (edits) => {
        const text = edits.reduce(
          (t, [at, cut, put]) => t.slice(0, at) + put + t.slice(at + cut),
          EXAMPLE,
        );
        try {
          expect(compile(text).title).toBeTypeOf('string');
        } catch (thrown) {
          expect(thrown).toBeInstanceOf(LessonError);
          expect(thrown.place.line).toBeLessThanOrEqual(text.split('\n').length);
        }
      }),
      { seed: 1, numRuns: 400 },
    );
  });
});

it('documents every function', () => {
  const guide = readFileSync('docs/authoring.md', 'utf8');
  expect(Object.keys(FUNCTIONS).filter((name) => !RegExp(`\`${name}[(\`]`).test(guide))).toEqual(
    [],
  );
});

it('offers authors the panels and controls that the workbench has', () => {
  expect(SHOW_CHOICES.panels.toSorted()).toEqual(PANEL_NAMES.toSorted());
  expect(SHOW_CHOICES.controls).toEqual(CONTROLS);
});
