export default {
  yourKey: 'Your key',
  otherKey: 'The other key',
  slot: 'slot {slot}',
  tag: 'It has a tag, so only the marked bytes are hashed.',
  noBrace: 'It has no opening brace, so the whole name is hashed.',
  emptyTag: 'Its first braces are empty, so the whole name is hashed.',
  unclosed: 'Its first brace is never closed, so the whole name is hashed.',
  sameSlot: 'Same slot: one command can use both keys.',
  sameNode: 'Same node, but different slots: a command with both keys is refused.',
  apart: 'Different slots: a command with both keys is refused.',
};
