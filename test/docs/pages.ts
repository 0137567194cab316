import { readdirSync, readFileSync } from 'node:fs';
import MarkdownIt from 'markdown-it';

const FILES = ['README.md', ...readdirSync('docs').map((name) => `docs/${name}`)];

export const PAGES = FILES.filter((file) => file.endsWith('.md')).map((file) => {
  const tokens = new MarkdownIt().parse(readFileSync(file, 'utf8'), {});
  const inline = tokens.flatMap(({ children }) => children ?? []);
  return {
    file,
    /** `next` is the fence that follows with no text in between. */
    fences: tokens.flatMap(({ type, info, content, map }, index) => {
      const next = tokens[index + 1]?.type === 'fence' ? tokens[index + 1] : undefined;
      return type === 'fence' ? [{ place: `${file}:${map![0] + 1}`, info, content, next }] : [];
    }),
    codes: inline.filter(({ type }) => type === 'code_inline').map(({ content }) => content),
    links: inline.flatMap((token) => token.attrGet('href') ?? token.attrGet('src') ?? []),
    headings: tokens.flatMap(({ type }, index) =>
      type === 'heading_open' ? [tokens[index + 1]!.content] : [],
    ),
  };
});

export const FENCES = PAGES.flatMap(({ fences }) => fences);
