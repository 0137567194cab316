import { unzipSync, type UnzipFileInfo } from 'fflate';
import { CLASSROOM_LIMITS as LIMITS } from './limits';
import { problem, problemOf, type Problem } from './problem';
import { CODE_MARK, readSubmission, readSubmissionCode, type Submission } from './submission';

/** One thing that was handed in, under the name that the instructor will know it by. */
export type Collected =
  | { readonly file: string; readonly submission: Submission }
  | { readonly file: string; readonly problem: Problem };

/** Folders, and what macOS and Windows add to them. */
export const isClutter = (path: string): boolean =>
  /(^|[/\\])(__MACOSX[/\\]|\._|\.DS_Store$|Thumbs\.db$|desktop\.ini$)|[/\\]$/i.test(path);

export const isZip = (bytes: Uint8Array): boolean => bytes[0] === 0x50 && bytes[1] === 0x4b;

const TOO_LARGE = problem('file.tooLarge', { limit: LIMITS.fileBytes });
export const ZIP_TOO_LARGE = problem('zip.tooLarge', { limit: LIMITS.zipBytes });

function attempt(file: string, read: () => Submission): Collected {
  try {
    return { file, submission: read() };
  } catch (thrown) {
    return { file, problem: problemOf(thrown) };
  }
}

/** A submission's JSON, or any number of codes among other text or in an LMS's HTML. */
export function collectText(file: string, text: string): Collected[] {
  const trimmed = text.replace(/^```.*$/gm, '').trim();
  if (trimmed === '') return [{ file, problem: problem('file.empty') }];
  // An editor may break a long word with tags, entities or invisible characters.
  const bare = trimmed.replace(/<[^<>]*>|&#?\w+;|\p{Cf}/gu, '');
  const isJson = /^\{\s*"/.test(trimmed);
  const codes = isJson ? [] : bare.split(CODE_MARK).slice(1);
  if (codes.length === 0) return [attempt(file, () => readSubmission(trimmed))];
  if (codes.length > LIMITS.zipEntries) return [{ file, problem: problem('file.other') }];
  return codes.map((code, index) =>
    attempt(codes.length > 1 ? `${file} #${index + 1}` : file, () => readSubmissionCode(code)),
  );
}

/** What is left to unpack. A zip shares it with any zips inside. */
interface Allowance {
  bytes: number;
  entries: number;
}

function listZip(bytes: Uint8Array, allowance: Allowance): UnzipFileInfo[] | Problem {
  const entries: UnzipFileInfo[] = [];
  try {
    unzipSync(bytes, {
      filter(entry) {
        if (entries.push(entry) > allowance.entries) throw new RangeError();
        return false;
      },
    });
  } catch {
    const isTooMany = entries.length > allowance.entries;
    return isTooMany
      ? problem('zip.tooMany', { limit: LIMITS.zipEntries })
      : problem('zip.corrupt');
  }
  // An entry that is too large by itself is never unpacked, and is listed alone.
  const size = entries
    .filter(({ originalSize }) => originalSize <= LIMITS.fileBytes)
    .reduce((total, { originalSize }) => total + originalSize, 0);
  if (size > allowance.bytes) return ZIP_TOO_LARGE;
  allowance.bytes -= size;
  allowance.entries -= entries.length;
  return entries;
}

/** One entry at a time, so that a damaged one doesn't take the others with it. */
function unpack(zip: Uint8Array, index: number, entry: UnzipFileInfo): Uint8Array | undefined {
  // Packing never adds this much, so the entry understates its size.
  if (entry.size > entry.originalSize * 1.2 + 64) return undefined;
  let seen = 0;
  try {
    return Object.values(unzipSync(zip, { filter: () => seen++ === index }))[0];
  } catch {
    return undefined;
  }
}

function collectZip(zipName: string, zip: Uint8Array, allowance: Allowance): Collected[] {
  const entries = listZip(zip, allowance);
  if (!Array.isArray(entries)) return [{ file: zipName, problem: entries }];
  // A word processor's document is a zip too, but its insides are of no interest.
  if (entries.some(({ name }) => name === '[Content_Types].xml' || name === 'mimetype'))
    return [{ file: zipName, problem: problem('file.other') }];
  const found = entries.flatMap((entry, index): Collected[] => {
    const file = `${zipName}/${entry.name}`;
    if (isClutter(entry.name)) return [];
    if (entry.originalSize > LIMITS.fileBytes) return [{ file, problem: TOO_LARGE }];
    const bytes = unpack(zip, index, entry);
    return bytes ? collect(file, bytes, allowance) : [{ file, problem: problem('zip.corrupt') }];
  });
  return found.length > 0 ? found : [{ file: zipName, problem: problem('zip.empty') }];
}

/** Goes by content, since an LMS renames files. It never throws, and never returns nothing. */
export function collect(
  file: string,
  bytes: Uint8Array,
  allowance: Allowance = { bytes: LIMITS.zipBytes, entries: LIMITS.zipEntries },
): Collected[] {
  if (isZip(bytes)) return collectZip(file, bytes, allowance);
  if (bytes.length > LIMITS.fileBytes) return [{ file, problem: TOO_LARGE }];
  return collectText(file, new TextDecoder().decode(bytes));
}
