import { describe, expect, test } from 'vitest';
import { PROBLEMS_EN } from '../../src/course/problems/en';
import { PROBLEMS_JA } from '../../src/course/problems/ja';
import { ERRORS_EN } from '../../src/run/errors/en';
import { ERRORS_JA } from '../../src/run/errors/ja';
import { formatMessage, plainText, type Message, type Messages } from '../../src/views/i18n/format';

const files = import.meta.glob<Messages>('../../src/**/*messages.{en,ja}.ts', {
  eager: true,
  import: 'default',
});
const areas = new Set(Object.keys(files).map((path) => path.replace(/\.(en|ja)\.ts$/, '')));
const pairs: [string, Messages, Messages][] = [
  ['errors', ERRORS_EN, ERRORS_JA],
  ['mistakes in lessons', PROBLEMS_EN, PROBLEMS_JA],
  ...[...areas].map((area): [string, Messages, Messages] => [
    area,
    files[`${area}.en.ts`] ?? {},
    files[`${area}.ja.ts`] ?? {},
  ]),
];

const fullForm = (message: Message) => (typeof message === 'string' ? message : message.other);
const placeholders = (message: Message) =>
  [...new Set(fullForm(message).match(/(?<=\{)\w+(?=(:number)?\})/g))].sort();
// Code, placeholders, units and Redis's own upper-case words need no translation.
const hasProse = (message: Message) =>
  /[a-z]{3}/.test(fullForm(message).replace(/`[^`]*`|\{[\w:]+\}/g, ''));
const JAPANESE = /[\p{Script=Hiragana}\p{Script=Katakana}\p{Script=Han}]/u;

test('the catalogues are found', () => expect(areas.size).toBeGreaterThan(2));

describe.each(pairs)('%s', (_, english, japanese) => {
  const shared = Object.keys(english).filter((key) => key in japanese);

  test('both languages have the same entries', () => {
    expect(Object.keys(japanese).sort()).toEqual(Object.keys(english).sort());
  });

  test('every entry is translated', () => {
    const untranslated = shared.filter(
      (key) => hasProse(english[key]) && !JAPANESE.test(fullForm(japanese[key])),
    );
    expect(untranslated).toEqual([]);
  });

  test('a translation has the same placeholders', () => {
    for (const key of shared) {
      expect(placeholders(japanese[key]), key).toEqual(placeholders(english[key]));
    }
  });
});

describe('formatMessage', () => {
  const node = { label: '7001', shard: 0 };

  test('chooses the plural, and groups the digits of counts but not of slots', () => {
    const message = { one: 'a key in {slot}', other: '{count} keys in {slot}' };
    const say = (count: number) => plainText(formatMessage('en', message, { count, slot: 12182 }));
    expect([say(1), say(1500)]).toEqual(['a key in 12182', '1,500 keys in 12182']);
  });

  test('gives chips and code as parts, and never parses a value', () => {
    expect(formatMessage('en', '{node} has `GET {key}`', { node, key: '`{node}`' })).toEqual([
      node,
      ' has ',
      { code: 'GET `{node}`' },
    ]);
  });

  test('leaves a hash tag alone', () => {
    expect(plainText(formatMessage('en', '`{constructor}:1`'))).toBe('{constructor}:1');
  });

  test('lists nodes as the language does', () => {
    const nodes = [node, { label: '7002', shard: 1 }];
    expect(plainText(formatMessage('en', '{nodes}', { nodes }))).toBe('7001 and 7002');
    expect(plainText(formatMessage('ja', '{nodes}', { nodes }))).toBe('7001、7002');
  });
});
