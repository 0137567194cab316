import type { Bytes } from '../bytes';
import { array, bulk, integer, OK, ReplyError, status, type Reply } from '../reply';
import { dropClient, isSubscribed, sendReplies } from '../server/clients';
import { isReplica, type Client, type RedisNode } from '../server/node';
import { START_UNIX_MS } from '../world';
import { quotable } from './arguments';
import type { Call, CommandSpec } from './command';
import { bulkOrNil, bulks, commandsWith } from './define';
import { REDIS_VERSION, serverMode } from './info';
import { parseInteger } from './int64';
import { otherDatabaseError, parseInt32 } from './keys';
import { arityError, notSimulatedError, syntaxError } from './refusals';
import { endTransaction } from './transactions';

function ping({ client, args }: Call, message?: Bytes): Reply {
  if (args.length > 1) throw arityError('ping');
  if (isSubscribed(client)) return bulks(['pong', message ?? '']);
  return message === undefined ? status('PONG') : bulk(message);
}

function select({ node }: Call, index: Bytes): Reply {
  if (parseInt32(index) !== 0) throw otherDatabaseError(node, 'SELECT');
  return OK;
}

function quit({ sim, node, client }: Call): undefined {
  sendReplies(sim, node, client, [OK]);
  dropClient(sim, node, client);
}

function reset({ client }: Call): Reply {
  endTransaction(client);
  for (const names of [client.channels, client.patterns, client.shardChannels]) names.clear();
  client.asking = client.readonly = false;
  client.name = '';
  return status('RESET');
}

function time({ sim }: Call): Reply {
  const { nowUs } = sim.world;
  return bulks([`${START_UNIX_MS / 1000 + Math.floor(nowUs / 1e6)}`, `${nowUs % 1e6}`]);
}

/** There is one user, `default`, who needs no password. */
function auth({ args }: Call, user: Bytes): Reply {
  if (args.length > 2) throw syntaxError();
  if (args.length === 2 && user === 'default') return OK;
  throw new ReplyError(
    args.length === 2
      ? 'WRONGPASS invalid username-password pair or user is disabled.'
      : 'ERR AUTH <password> called without any password configured for the default user. Are you sure your configuration is correct?',
  );
}

function hello({ node, client, args }: Call, versionText = '2'): Reply {
  const version = parseInteger(
    versionText,
    'ERR Protocol version is not an integer or out of range',
  );
  if (version === 3) throw notSimulatedError('RESP3');
  if (version !== 2) throw new ReplyError('NOPROTO unsupported protocol version');
  if (args.length > 1) throw notSimulatedError('HELLO with options');
  const fields = {
    server: bulk('redis'),
    version: bulk(REDIS_VERSION),
    proto: integer(2),
    id: integer(client.id),
    mode: bulk(serverMode(node)),
    role: bulk(isReplica(node) ? 'replica' : 'master'),
    modules: array([]),
  };
  return array(Object.entries(fields).flatMap(([name, value]) => [bulk(name), value]));
}

function checkPrintable(text: Bytes, what: Bytes): void {
  if (/^[!-~]*$/.test(text)) return;
  throw new ReplyError(`ERR ${what} cannot contain spaces, newlines or special characters.`);
}

function describeClient(node: RedisNode, client: Client): Bytes {
  const { id, name, transaction, watch, blocked, readonly } = client;
  const flags = Object.entries({ P: isSubscribed(client), x: transaction, b: blocked, r: readonly })
    .map(([letter, isSet]) => (isSet ? letter : ''))
    .join('');
  return (
    `id=${id} laddr=${node.address} name=${name} flags=${flags || 'N'} db=0 ` +
    `sub=${client.channels.size} psub=${client.patterns.size} ssub=${client.shardChannels.size} ` +
    `multi=${transaction?.queued.length ?? -1} watch=${watch?.keys.size ?? 0} user=default resp=2\n`
  );
}

const anywhere = commandsWith(['stale']);
const outsideScripts = commandsWith(['noscript', 'stale']);

export const CONNECTION_COMMANDS: readonly CommandSpec[] = [
  commandsWith([])('ping', -1, '[message]', ping),
  anywhere('echo', 2, 'message', (_, message) => bulk(message)),
  anywhere('select', 2, 'index', select),
  anywhere('time', 1, '', time),
  outsideScripts('quit', -1, '', quit),
  outsideScripts('reset', 1, '', reset),
  outsideScripts('auth', -2, '[username] password', auth),
  outsideScripts('hello', -1, '[protover]', hello),
  outsideScripts('client|id', 2, '', ({ client }) => integer(client.id)),
  outsideScripts('client|getname', 2, '', ({ client }) => bulkOrNil(client.name || undefined)),
  outsideScripts('client|setname', 3, 'connection-name', ({ client }, name) => {
    checkPrintable(name, 'Client names');
    client.name = name;
    return OK;
  }),
  outsideScripts('client|setinfo', 4, 'LIB-NAME libname|LIB-VER libver', (_, option, text) => {
    if (!/^lib-(name|ver)$/i.test(option)) {
      throw new ReplyError(`ERR Unrecognized option '${quotable(option)}'`);
    }
    checkPrintable(text, option);
    return OK;
  }),
  outsideScripts('client|info', 2, '', ({ node, client }) => bulk(describeClient(node, client))),
  outsideScripts('client|list', -2, '', ({ node, args }) => {
    if (args.length > 0) throw notSimulatedError('CLIENT LIST with a filter');
    return bulk(Array.from(node.clients.values(), (one) => describeClient(node, one)).join(''));
  }),
];
