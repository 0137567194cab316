/** Each subcommand's module exports this as `main`. It returns the exit status. */
export type Main = (args: string[]) => Promise<number>;

export interface Subcommand {
  /** What follows its name. */
  readonly usage: string;
  readonly summary: string;
  readonly load: () => Promise<{ main: Main }>;
}

export const SUBCOMMANDS: Readonly<Record<string, Subcommand>> = {
  run: {
    usage: 'FILE [--seed N] [--json [--runs K]]',
    summary: 'Play a script and print its transcript, or a line of JSON for each of K seeds.',
    load: () => import('./run'),
  },
  check: {
    usage: 'FILE… [--seed N]',
    summary: 'Play transcripts and show where the output differs.',
    load: () => import('./check'),
  },
  serve: {
    usage: '[--port N] [--host ADDRESS]',
    summary: 'Serve the built lab, on 127.0.0.1:8080 unless told otherwise.',
    load: () => import('./serve'),
  },
  import: {
    usage: 'FILE [--conf REDIS_CONF] [--replace-addresses] [--json]',
    summary:
      'Print the script of a twin of CLUSTER NODES output, a nodes.conf, a Compose file or a redis.conf.',
    load: () => import('./import'),
  },
  'what-if': {
    usage:
      'FILE [--conf REDIS_CONF] [--lose node,host,pair] [--fault kill|pause|partition] [--seeds N] [--rate WRITES] [--latency MS] [--compare NAME=A,B] [--json]',
    summary:
      'Lose each node, host and pair of an import or a script, and measure the outage and lost writes.',
    load: () => import('./what-if'),
  },
  lesson: {
    usage: 'check PATH… [--seeds N]',
    summary: 'Compile lessons, and prove their goals, answers and quoted replies on 20 seeds.',
    load: () => import('./lesson'),
  },
  solve: {
    usage: 'ASSIGNMENT --student ID',
    summary: 'Print the model submission of one student.',
    load: () => import('./solve'),
  },
  grade: {
    usage: 'ASSIGNMENT FILE… [--gradebook CSV]',
    summary: 'Replay submissions, or an LMS’s zip of them, and print the scores as CSV.',
    load: () => import('./grade'),
  },
};
