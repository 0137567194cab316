export const APP_ERRORS_EN = {
  'app.badName':
    'A client’s name has up to 20 letters, digits, "-" and "_", and starts with a letter. "{name}" won’t do.',
  'app.exists':
    'There is already a client named {name}. Remove it with "lab client remove {name}".',
  'app.unknown': 'There is no client named {name}. Add it with "lab client add {name}".',
  'app.outOfRange': '--{name} must be from {least} to {most}, not {value}.',
  'app.badChoice': '--{name} must be one of {choices}, not "{word}".',
  'app.tooLong': '--{name} has at most {limit} bytes.',
  'app.statefulCommand':
    '{name} changes its connection, and an application client shares a pool of them. Use redis-cli for it.',
  'app.badCommand': 'The pipeline has a command that is empty or has unbalanced quotes: {text}',
  'limit.appClients': 'The lab runs at most {limit} application clients, and this needs {asked}.',
  'limit.requestsPerSecond':
    'All clients together send at most {limit} requests a second, and this needs {asked}.',
} as const;
