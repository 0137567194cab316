import { toText, type Bytes } from '../../../engine/bytes';
import { shorten } from '../../stage/routes';

const LONGEST_CHARACTER_BYTES = 4;

/** The start of a key or value as text, with control characters written as redis-cli does. */
export const previewBytes = (bytes: Bytes, most: number): string =>
  shorten(toText(bytes.slice(0, (most + 1) * LONGEST_CHARACTER_BYTES)), most).replace(
    /\p{Cc}/gu,
    (control) => `\\x${control.charCodeAt(0).toString(16).padStart(2, '0')}`,
  );
