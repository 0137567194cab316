import { deflateSync, Inflate, strFromU8, strToU8 } from 'fflate';
import { toByteArray } from '../engine/bytes';
import { LabError } from '../engine/lab-error';

const LINK_FORMAT = 1;

/** The most that a link may hold, before it is compressed. */
const MOST_LINK_BYTES = 1_000_000;

// Deflate expands at most about a thousandfold, so no slice can overshoot the limit by much.
const SLICE_BYTES = 512;

/**
 * Text as `FORMAT.LENGTH.DATA`, safe in any part of an address. DATA is deflated, in base64url.
 * Its length comes first, so a link that a chat or a mail has cut short is known for that.
 */
export function encodeLink(text: string, mostBytes = MOST_LINK_BYTES): string {
  const bytes = strToU8(text);
  if (bytes.length > mostBytes) throw new LabError('link.tooLarge', { limit: mostBytes });
  const base64 = btoa(strFromU8(deflateSync(bytes, { level: 9 }), true));
  const data = base64.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
  return `${LINK_FORMAT}.${data.length}.${data}`;
}

/** Throws `LabError`. White space inside the code, and anything after its end, are ignored. */
export function decodeLink(code: string, mostBytes = MOST_LINK_BYTES): string {
  const compact = code.replace(/\s|%20|%0[AD]/gi, '');
  const [, format, length, rest = ''] = /^(\d+)\.(?:(\d+)\.([\w-]*))?/.exec(compact) ?? [];
  if (Number(format) > LINK_FORMAT) throw new LabError('link.newer');
  if (Number(format) !== LINK_FORMAT) throw new LabError('link.corrupt');
  if (length === undefined || rest.length < Number(length)) throw new LabError('link.cutOff');
  try {
    const base64 = rest.slice(0, Number(length)).replaceAll('-', '+').replaceAll('_', '/');
    return inflateText(toByteArray(atob(base64)), mostBytes);
  } catch (thrown) {
    throw thrown instanceof LabError ? thrown : new LabError('link.corrupt');
  }
}

function inflateText(packed: Uint8Array, mostBytes: number): string {
  if (packed.length === 0) throw new LabError('link.corrupt');
  const decoder = new TextDecoder('utf-8', { fatal: true, ignoreBOM: true });
  let [text, size] = ['', 0];
  const inflate = new Inflate((chunk, isLast) => {
    size += chunk.length;
    if (size > mostBytes) throw new LabError('link.tooLarge', { limit: mostBytes });
    text += decoder.decode(chunk, { stream: !isLast });
  });
  for (let start = 0; start < packed.length; start += SLICE_BYTES) {
    const end = start + SLICE_BYTES;
    inflate.push(packed.subarray(start, end), end >= packed.length);
  }
  return text;
}
