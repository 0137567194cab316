export default {
  reset: 'Reset',
  openLab: 'Open in the full lab',
  line: 'Line {line}: {cause}',
  question: 'Question {number} of {total}',
  notOneOf: '{name}="{given}" is unknown. Choose from: {choices}.',
  badSeed: 'seed takes a whole number from 0 to {limit}, not "{given}".',
  twoSources: 'Give {first} or {second}, not both.',
  unreadable: 'Could not load {src} ({cause}).',
  noQuiz: 'This lesson has no quiz.',
};
