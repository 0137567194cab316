/** Saves a file to the learner's computer. */
export function downloadFile(name: string, content: BlobPart, type = 'text/plain'): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob([content], { type }));
  link.download = name;
  link.click();
  // Safari reads the blob after click() has returned.
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
