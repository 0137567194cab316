import { connect, disconnect, print, resolve, type Program } from '../program';
import { NO_SUBSCRIPTIONS, type CliSession } from './session';

/** Not yet connected. */
export function* newSession(
  {
    host,
    port,
    followsRedirects,
    format,
  }: Pick<CliSession, 'host' | 'port' | 'followsRedirects' | 'format'>,
  interactive: boolean,
): Program<CliSession> {
  return {
    host,
    port,
    address: yield* resolve(host, port),
    connection: undefined,
    followsRedirects,
    format,
    interactive,
    inTransaction: false,
    subscriptions: NO_SUBSCRIPTIONS,
  };
}

export function* hangUp(session: CliSession): Program<CliSession> {
  if (session.connection !== undefined) yield* disconnect(session.connection);
  return { ...session, connection: undefined, subscriptions: NO_SUBSCRIPTIONS };
}

/** Leaves the current node for another, without connecting yet. */
export function* turnTo(session: CliSession, host: string, port: number): Program<CliSession> {
  const left = yield* hangUp(session);
  return { ...left, host, port, address: yield* resolve(host, port), inTransaction: false };
}

/** Says so if it fails, and then the session is still not connected. */
export function* dial(session: CliSession): Program<CliSession> {
  const { host, port } = session;
  const address = session.address ?? (yield* resolve(host, port));
  const connection = address === undefined ? undefined : yield* connect(address);
  if (connection === undefined) {
    const cause = address === undefined ? 'Name or service not known' : 'Connection refused';
    yield* print(`Could not connect to Redis at ${host}:${port}: ${cause}\n`, 'stderr');
  }
  return { ...session, address, connection };
}

export function* reportClosed(): Program {
  yield* print('Error: Server closed the connection\n', 'stderr');
}
