import { constants, deflateRawSync } from 'node:zlib';

// Lines that ask too much of a fresh `lab create`, for the command line and the browser alike.

/** The lab won't run these. */
export const REFUSED = [
  ['lab create --masters 100000', /at most 200 nodes/],
  ['lab fill 1e12', /at most 1,?000,?000 keys/],
  ['sleep 1e12', /24 hours/],
] as const;

/** These run, and get an answer. */
export const ANSWERED = [
  ['redis-cli -c -p 7001 setrange big 500000000 x', /limit, not Redis's: at most 16,?777,?216/],
  ['redis-cli -c -p 7001 setrange big 5000000000 x', /exceeds maximum allowed size/],
  ['redis-cli -p 7001 eval "while true do end" 0', /limit, not Redis's: at most 20,?000,?000/],
  [`redis-cli -p 7001 echo ${'a'.repeat(60)}b | grep -cE '^(a+)+$'`, /\$'\s*0/],
] as const;

/** A link's code that inflates to this many megabytes: one flushed block, over and over. */
export function linkInflatingTo(megabytes: number) {
  const block = deflateRawSync(Buffer.alloc(1_000_000, 'a'), {
    level: 9,
    finishFlush: constants.Z_FULL_FLUSH,
  });
  const blocks = [...Array<Buffer>(megabytes).fill(block), deflateRawSync('')];
  const data = Buffer.concat(blocks).toString('base64url');
  return `1.${data.length}.${data}`;
}
