import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { LabError } from '../../src/engine/lab-error';
import { decodeLink, encodeLink } from '../../src/run/link-codec';
import { linkInflatingTo } from './past-limits';

const SCRIPT = 'lab create\nredis-cli -c -p 7001 set {ユーザー}:1 "a b"\n';

describe('link codec', () => {
  it('gives back any text, through characters that an address allows', () => {
    fc.assert(
      fc.property(fc.string({ unit: 'grapheme', size: 'large' }), (text) => {
        expect(encodeLink(text)).toMatch(/^[\w.-]+$/);
        expect(decodeLink(encodeLink(text))).toBe(text);
      }),
      { seed: 1 },
    );
  });

  it('opens a link in format 1', () => {
    expect(decodeLink('1.18.y0lMUkguSk0sSeUCAA')).toBe('lab create\n');
  });

  it('ignores the line breaks and the full stop that a mail adds', () => {
    const code = encodeLink(SCRIPT);
    expect(decodeLink(` ${code.slice(0, 20)}\r\n${code.slice(20)}).`)).toBe(SCRIPT);
  });

  it('says so wherever a link is cut off', () => {
    const code = encodeLink(SCRIPT);
    for (let end = 2; end < code.length; end++)
      expect(() => decodeLink(code.slice(0, end))).toThrow('link.cutOff');
  });

  it('refuses a newer format, and what inflates past the limit', () => {
    expect(() => decodeLink('2.4.AAAA')).toThrow('link.newer');
    const large = encodeLink('a'.repeat(5_000_000), Infinity);
    expect(() => decodeLink(large)).toThrow('link.tooLarge');
    expect(() => encodeLink('abc', 2)).toThrow('link.tooLarge');
  });

  it('refuses a link of 8 GB, which no string could hold, before it is inflated', () => {
    expect(decodeLink(linkInflatingTo(3), Infinity)).toHaveLength(3_000_000);
    expect(() => decodeLink(linkInflatingTo(8000))).toThrow('link.tooLarge');
  });

  it('throws only its own errors at damaged data', () => {
    fc.assert(
      fc.property(fc.base64String(), (data) => {
        try {
          expect(decodeLink(`1.${data.length}.${data}`)).toBeTypeOf('string');
        } catch (thrown) {
          expect(thrown).toBeInstanceOf(LabError);
        }
      }),
      { seed: 1, numRuns: 500 },
    );
  });
});
