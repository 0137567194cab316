import { splitArgs } from '../../clients/redis-cli/split-args';
import { toBytes, toText } from '../../engine/bytes';
import { LabError } from '../../engine/lab-error';

export interface ConfDirective {
  /** Its row in the file, from 1. */
  readonly line: number;
  /** Lower case. */
  readonly name: string;
  /** Its arguments, unquoted and joined by spaces. */
  readonly value: string;
}

/**
 * The directives of a redis.conf, in order; a later one overrides an earlier. As in Redis, only a
 * whole row can be a comment. Throws `LabError` for unbalanced quotes.
 */
export function readRedisConf(text: string): ConfDirective[] {
  return text.split(/\r\n?|\n/).flatMap((padded, index) => {
    const row = padded.trim();
    if (row === '' || row.startsWith('#')) return [];
    const words = splitArgs(toBytes(row))?.map(({ value }) => toText(value));
    if (!words) throw new LabError('script.confQuotes', { line: index + 1 });
    const [name = '', ...values] = words;
    return [{ line: index + 1, name: name.toLowerCase(), value: values.join(' ') }];
  });
}
