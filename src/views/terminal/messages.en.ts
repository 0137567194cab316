export default {
  terminal: 'Terminal',
  command: 'Command',
  placeholder: 'Type a command, or lab help',
  terminalNumber: 'Terminal {number}',
  newTerminal: 'Open another terminal',
  suggestions: 'Suggested commands',
  completions: 'Completions',
  stop: 'Stop (Ctrl-C)',
  working: 'Working',
  clipped: 'Older output isn’t shown.',
  download: 'Download all of it',
  startOver: 'Start over with this cluster',
};
