/** The slot of a key, from 0 to 16383, by Redis's rule for hash tags. Text is hashed as UTF-8. */
export function keySlot(key: string | Uint8Array): number;

/** Plays a script to its end, and gives the run to go on with. Rejects with a `ScriptError`. */
export function createRun(script?: string, options?: RunOptions): Promise<Run>;

export interface RunOptions {
  /** From 0 to 4294967295. By default the seed in the script's header, or else 1. */
  readonly seed?: number;
}

/** A simulated cluster. Its time passes only when you ask. */
export interface Run {
  readonly seed: number;
  /** Simulated time since the run began. */
  readonly nowMs: number;
  /**
   * Plays more lines, such as `sleep 30`, to their end, and resolves to what they printed.
   * If the lab refuses one, it rejects with a `ScriptError` and the run stays as it was.
   */
  run(lines: string): Promise<string>;
  /** Plays the next instant at which anything happens. False if nothing more can. */
  step(): boolean;
  /** Every node as it truly is, in the order they were added. */
  nodes(): NodeInfo[];
  /** The server logs of all nodes, in order. */
  log(): LogEntry[];
  /** The commands so far with their output, as `cluster-lab check` reads them. */
  transcript(): string;
}

export interface NodeInfo {
  /** `HOST:PORT`. */
  address: string;
  port: number;
  id: string;
  process: 'running' | 'paused' | 'stopped';
  /** A stopped node keeps the role that it last had. */
  role: 'master' | 'replica';
  /** A replica's master, by address. */
  master: string | null;
  /** The slots that it claims, both ends included. */
  slots: { first: number; last: number }[];
  configEpoch: number;
  /** In this node's own view. */
  clusterState: 'ok' | 'fail';
}

export interface LogEntry {
  ms: number;
  port: number;
  /** Only where nodes share a port. */
  host?: string;
  text: string;
}

/** A line that the lab can't run. An error reply from Redis is ordinary output instead. */
export interface ScriptError extends Error {
  readonly name: 'ScriptError';
  /** In the text that was given, from 1. */
  readonly line: number;
}
