/**
 * A file's text, with plain line ends. Of a file that is longer than `mostCharacters` it reads only
 * enough to show that, so that the reader can refuse it at once.
 */
export async function readText(file: File, mostCharacters: number): Promise<string> {
  // A character takes at most three bytes, and so does a byte order mark.
  const text = await file.slice(0, 3 * (mostCharacters + 2)).text();
  return text.replace(/\r\n?/g, '\n');
}
