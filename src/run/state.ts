import type { AppClient } from '../clients/app/state';
import type { RequestTrace } from '../clients/program';
import type { CliSession } from '../clients/redis-cli/session';
import type { Bytes } from '../engine/bytes';
import { cloneWorld } from '../engine/clone-world';
import type { FactId } from '../engine/facts';
import type { Reply } from '../engine/reply';
import type { Chain } from '../engine/simulation/chain';
import type { ConnectionId } from '../engine/simulation/packets';
import { cloneWith } from '../engine/simulation/clone';
import { createWorld, type World } from '../engine/world';
import type { AppWatch } from './lab/apps/host';
import { createHeat, type Heat } from './observe/heat';
import { cloneLedger, createLedger, type Ledger } from './observe/ledger/state';
import type { OutageLog } from './observe/outages';
import { createSamples, type Samples } from './observe/samples';

export type { CliSession };

export type JobWait =
  | { readonly type: 'connect'; readonly connection: ConnectionId }
  | { readonly type: 'replies'; readonly connection: ConnectionId; readonly count: number }
  | { readonly type: 'alarm' }
  | { readonly type: 'answer'; readonly question: Bytes }
  /** For other lines to end: all of them, or those that use this terminal's connection. */
  | { readonly type: 'jobs'; readonly lines: readonly number[] };

/** A line of the script that is still running. */
export interface Job {
  /** Its index in the script. */
  readonly line: number;
  readonly terminal: number;
  /** The terminal's redis-cli when the line started. */
  readonly session: CliSession | undefined;
  /** The result of each effect so far, from which its generator can be rebuilt. */
  journal: Chain<unknown>;
  awaiting: JobWait | undefined;
  /** Set if it holds or awaits its terminal's connection, or stands for the line it answered. */
  role?: 'prompt' | 'subscriber' | 'answer';
  /** A long program's later requests repeat its first ones, so the story leaves them out. */
  notableRequestsLeft: number;
  lastHeardUs: number;
  readonly cause: FactId;
}

/** The client's end of a connection that a line opened. */
interface Socket {
  /** The line that opened it. It closes with that line, unless a terminal's redis-cli keeps it. */
  readonly line: number;
  replies: Reply[];
  closed: boolean;
}

interface Shell {
  /** The index of the first line that hasn't started. */
  nextLine: number;
  /** When the line before it started, and when it ended or asked a question. */
  lastStartUs: number;
  lastEndUs: number | undefined;
  terminal: number;
  sessions: Map<number, CliSession>;
  jobs: Map<number, Job>;
  sockets: Map<ConnectionId, Socket>;
  /** Written with `cat > FILE`. */
  files: Map<string, Bytes>;
  /** The latest step of any redis-cli's command. */
  lastRequest?: RequestTrace;
}

/** All that a checkpoint holds. Like the world, it is plain data. */
export interface RunState {
  world: World;
  shell: Shell;
  /** By name, as `outages` is. */
  apps: Map<string, AppClient>;
  /** By the index of the line that waits. */
  appWatches: Map<number, AppWatch>;
  outages: Map<string, OutageLog>;
  ledger: Ledger;
  samples: Samples;
  heat: Heat;
}

export const cloneState = (state: RunState): RunState =>
  cloneWith(state, { world: cloneWorld(state.world), ledger: cloneLedger(state.ledger) });

export function createRunState(seed: number): RunState {
  return cloneState({
    world: createWorld(seed),
    apps: new Map(),
    appWatches: new Map(),
    outages: new Map(),
    ledger: createLedger(),
    samples: createSamples(),
    heat: createHeat(),
    shell: {
      nextLine: 0,
      lastStartUs: 0,
      lastEndUs: 0,
      terminal: 1,
      sessions: new Map(),
      jobs: new Map(),
      sockets: new Map(),
      files: new Map(),
    },
  });
}
