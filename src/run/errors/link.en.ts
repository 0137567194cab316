export const LINK_ERRORS_EN = {
  'link.cutOff': 'This link is cut off. Copy the whole of it, or ask for the file instead.',
  'link.corrupt': 'This link is damaged, or isn’t one of the lab’s. Ask for it again.',
  'link.newer': 'This link was made by a newer version of the lab. Reload the page to update it.',
  'link.tooLarge': 'A link holds at most {limit} bytes, and this one has more.',
} as const;
