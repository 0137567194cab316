/** Enough of a word to recognise it in a message. */
export const excerpt = (text: string): string =>
  text.length > 60 ? `${text.slice(0, 60)}…` : text;
