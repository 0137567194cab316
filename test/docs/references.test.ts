// Whatever the docs name must exist: pages, headings, files, npm scripts and functions.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join, sep } from 'node:path';
import { describe, expect, it } from 'vitest';
import { scripts } from '../../package.json';
import { PAGES } from './pages';

const PATHS = ['src', 'test', 'scripts', 'lessons'].flatMap((root) =>
  readdirSync(root, { recursive: true, encoding: 'utf8' }).map(
    (path) => `/${root}/${path.replaceAll(sep, '/')}`,
  ),
);
const SOURCE = PATHS.filter((path) => /^\/(src|test|scripts)\/.*\.(ts|js|svelte)$/.test(path))
  .map((path) => readFileSync(`.${path}`, 'utf8'))
  .join('\n');
const WORDS = new Set(SOURCE.match(/\w+/g));

/** These belong to Docusaurus and to Redis. */
const FOREIGN = ['baseUrl', 'src/redis-cli'];

const anchorOf = (heading: string) =>
  heading
    .toLowerCase()
    .replace(/[^\w -]/g, '')
    .replaceAll(' ', '-');

describe.each(PAGES)('$file', ({ file, links, codes, fences }) => {
  it('links to pages and headings that exist', () => {
    const broken = links.filter((link) => {
      if (/^https:/.test(link)) return false;
      const [path = '', anchor] = link.split('#');
      const target = path ? join(dirname(file), path).replaceAll(sep, '/') : file;
      const headings = PAGES.find((page) => page.file === target)?.headings ?? [];
      return !existsSync(target) || (anchor && !headings.map(anchorOf).includes(anchor));
    });
    expect(broken).toEqual([]);
  });

  it('names files and identifiers that exist', () => {
    const own = codes.filter((code) => !FOREIGN.includes(code));
    const paths = own.filter((code) =>
      /^((src|test|scripts|lessons)\/[\w./-]*|[\w./-]+\.(ts|svelte))$/.test(code),
    );
    const isFound = (name: string) =>
      PATHS.some((path) => path.endsWith(`/${name.replace(/\/$/, '')}`));
    expect(paths.filter((name) => !/^\w+\/$/.test(name) && !isFound(name))).toEqual([]);
    const names = own.filter((code) => /^[A-Za-z][a-z]+[A-Z]\w+$/.test(code));
    expect(names.filter((name) => !WORDS.has(name))).toEqual([]);
  });

  it('names npm scripts that exist', () => {
    const text = [...codes, ...fences.map(({ content }) => content)].join('\n');
    const named = text.match(/(?<=npm run )[\w:-]+/g) ?? [];
    expect(named.filter((name) => !(name in scripts))).toEqual([]);
  });
});

it('finds each fact of the failover in the file that architecture.md gives for it', () => {
  const page = readFileSync('docs/architecture.md', 'utf8');
  const rows = [...page.matchAll(/^\|[^|]+\| (`[\w-]+\.ts`[^|]*)\| (`\w+`[^|]*)\|$/gm)];
  expect(rows.length).toBeGreaterThan(5);
  for (const [, files, facts] of rows) {
    const code = files!
      .match(/[\w-]+\.ts/g)!
      .map((name) => readFileSync(`src/engine/cluster/${name}`));
    const missing = facts!.match(/\w+/g)!.filter((fact) => !code.join().includes(`'${fact}'`));
    expect(missing, files).toEqual([]);
  }
});
