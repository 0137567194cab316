import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { findMarkdown, isPageFile } from '../../src/cli/lesson-files';
import { lessonName } from '../../src/course/compile/compile';
import { DEFAULT_CONFIG } from '../../src/engine/server/config';
import { findSetting, formatSetting } from '../../src/engine/server/settings';

const read = (file) => readFileSync(file, 'utf8');
const linksIn = (text) => text.match(/(?<=#\/lesson\/)[\w-]+/g) ?? [];
const rowsOf = (file) =>
  read(file)
    .split('\n')
    .filter((line) => /^\| *\[?`/.test(line))
    .map((line) =>
      line
        .split('|')
        .slice(1, -1)
        .map((cell) => cell.trim().replaceAll('`', '')),
    );

it('links only to lessons that exist, in lessons and in source', () => {
  const lessons = findMarkdown('lessons')
    .filter((file) => !isPageFile(file))
    .map(lessonName);
  const files = ['lessons', 'src'].flatMap((folder) =>
    readdirSync(folder, { recursive: true }).map((path) => `${folder}/${path}`),
  );
  const links = files
    .filter((file) => /\.(md|ts|svelte|html)$/.test(file))
    .flatMap((file) => linksIn(read(file)).map((name) => ({ file, name })));
  expect(links.length).toBeGreaterThan(100);
  expect(links.filter(({ name }) => !lessons.includes(name))).toEqual([]);
});

describe.each(['.md', '.ja.md'])('the look-up pages (%s)', (ending) => {
  const rows = rowsOf(`lessons/reference${ending}`);

  it('give the defaults that the engine has', () => {
    const stated = rows
      .filter((cells) => cells.length === 3)
      .map(([name, value]) => [name.replace(/^\[|\].*/g, ''), value]);
    expect(stated.length).toBeGreaterThan(15);
    expect(stated).toEqual(
      stated.map(([name]) => [findSetting(name), formatSetting(DEFAULT_CONFIG, name)]),
    );
  });

  it('link every entry to a lesson', () => {
    const terms = read(`lessons/glossary${ending}`).split(/^## /m).slice(1);
    expect(terms.length).toBeGreaterThan(40);
    expect([...terms, ...rows.map(String)].filter((entry) => linksIn(entry).length === 0)).toEqual(
      [],
    );
  });
});

it.each(['glossary', 'reference'])('the %s has the same links in both languages', (page) => {
  expect(linksIn(read(`lessons/${page}.ja.md`)).sort()).toEqual(
    linksIn(read(`lessons/${page}.md`)).sort(),
  );
});
