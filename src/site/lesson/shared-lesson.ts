import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import { compileLesson } from '../../course/compile/compile';
import type { Lesson } from '../../course/lesson';
import { decodeLink, encodeLink } from '../../run/link-codec';

/** The link holds the Markdown itself, which names its own format. */
export const lessonLink = (text: string): string =>
  new URL(`#/lesson?text=${encodeLink(text)}`, location.href).href;

/** It is named after its text, so that work on one version is never applied to another. */
export function openSharedLesson(code: string): Lesson {
  const text = decodeLink(code);
  const name = `shared-${bytesToHex(sha256(utf8ToBytes(text))).slice(0, 16)}`;
  return { ...compileLesson({ file: 'lesson.md', text }), name };
}
