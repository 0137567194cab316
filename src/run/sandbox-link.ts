import { toBytes } from '../engine/bytes';
import { crc16 } from '../engine/cluster/key-slot';
import { LabError } from '../engine/lab-error';
import { decodeLink, encodeLink } from './link-codec';
import { isSavedRun, saveRun, type SavedRun } from './saved-run';
import type { Scene } from './scene';

// Deflate has no checksum, and one wrong character could open a different run without a word.
const withChecksum = (json: string): string => `${crc16(toBytes(json))} ${json}`;

/**
 * The hash, `#/sandbox?run=…`, that opens a run at its cursor. Put the site's address before it.
 * Throws `LabError` for a run that is too large for a link.
 */
export function sandboxLink(scene: Scene, panel?: string): string {
  return `#/sandbox?run=${encodeLink(withChecksum(JSON.stringify(saveRun(scene, panel))))}`;
}

/** Takes what follows `run=`. Throws `LabError`. */
export function readSandboxLink(code: string): SavedRun {
  const text = decodeLink(code);
  const json = text.slice(text.indexOf(' ') + 1);
  try {
    const saved: unknown = JSON.parse(json);
    if (text === withChecksum(json) && isSavedRun(saved)) return saved;
  } catch {
    // It isn't JSON, which is the same damage.
  }
  throw new LabError('link.corrupt');
}
