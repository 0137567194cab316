import type { Address } from '../engine/address';
import type { Bytes } from '../engine/bytes';
import type { Reply } from '../engine/reply';
import type { Command, ConnectionId } from '../engine/simulation/packets';

export type Stream = 'stdout' | 'stderr';

/** Where a request's machine stands, and how it got there. Only for drawing it. */
export interface RequestTrace {
  readonly value: unknown;
  readonly context: object;
  readonly last: {
    readonly from: unknown;
    readonly eventType: string;
    readonly actions: readonly string[];
  };
}

/** All that a client program can do. It never sees a node's state. */
export type Effect =
  | { readonly type: 'resolve'; readonly host: string; readonly port: number }
  | { readonly type: 'connect'; readonly address: Address }
  | {
      readonly type: 'send';
      readonly connection: ConnectionId;
      readonly commands: readonly Command[];
    }
  | { readonly type: 'receive'; readonly connection: ConnectionId; readonly count: number }
  | { readonly type: 'close'; readonly connection: ConnectionId }
  | { readonly type: 'sleep'; readonly durationUs: number }
  | { readonly type: 'print'; readonly text: Bytes; readonly stream: Stream }
  | { readonly type: 'ask'; readonly question: Bytes }
  | { readonly type: 'trace'; readonly request: RequestTrace }
  | { readonly type: 'random'; readonly bound: number };

/**
 * A client program. After a seek it is rebuilt by feeding it the results that it had received,
 * so it must depend on nothing else, and must not change a result or its own arguments.
 */
export type Program<Result = void> = Generator<Effect, Result, unknown>;

/** The address behind a host name, such as `localhost` or a container's. Undefined if unknown. */
export function* resolve(host: string, port: number): Program<Address | undefined> {
  return (yield { type: 'resolve', host, port }) as Address | undefined;
}

/** Undefined if it is refused. */
export function* connect(address: Address): Program<ConnectionId | undefined> {
  return (yield { type: 'connect', address }) as ConnectionId | undefined;
}

/** The next `count` replies, or fewer if the server closes the connection. */
export function* receive(connection: ConnectionId, count = 1): Program<readonly Reply[]> {
  return (yield { type: 'receive', connection, count }) as readonly Reply[];
}

export function* pipeline(
  connection: ConnectionId,
  commands: readonly Command[],
): Program<readonly Reply[]> {
  yield { type: 'send', connection, commands };
  return yield* receive(connection, commands.length);
}

/** Undefined if the server closes the connection first. */
export function* request(connection: ConnectionId, command: Command): Program<Reply | undefined> {
  return (yield* pipeline(connection, [command]))[0];
}

export function* disconnect(connection: ConnectionId): Program {
  yield { type: 'close', connection };
}

export function* sleep(durationUs: number): Program {
  yield { type: 'sleep', durationUs };
}

/** Adds no newline. */
export function* print(text: Bytes, stream: Stream = 'stdout'): Program {
  yield { type: 'print', text, stream };
}

/** Prints the question and waits for a line of input. */
export function* ask(question: Bytes): Program<Bytes> {
  return (yield { type: 'ask', question }) as Bytes;
}

export function* randomBelow(bound: number): Program<number> {
  return (yield { type: 'random', bound }) as number;
}
