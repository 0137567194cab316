import type { Command } from '../simulation/packets';
import { allCommands, tableName } from './table';

const COMMANDS = `acl bitfield bitfield_ro bitop bitpos blmpop bzmpop
  bzpopmax bzpopmin fcall fcall_ro function geoadd geodist geohash geopos georadius georadius_ro
  georadiusbymember georadiusbymember_ro geosearch geosearchstore hexpire hexpireat hexpiretime
  hpersist hpexpire hpexpireat hpexpiretime hpttl httl latency lcs lmpop lolwut module monitor
  pfadd pfcount pfdebug pfmerge pfselftest psync replconf slowlog sort sort_ro sync waitaof xack
  xadd xautoclaim xclaim xdel xgroup xinfo xlen xpending xrange xread xreadgroup xrevrange xsetid
  xtrim zintercard zmpop`;

const SUBCOMMANDS = {
  client: `caching getredir help kill no-evict no-touch pause reply tracking trackinginfo unblock
    unpause`,
  cluster: 'help',
  command: 'docs getkeysandflags help info',
  config: 'help resetstat rewrite',
  memory: 'doctor help malloc-stats purge stats',
  object: 'freq help idletime refcount',
  pubsub: 'help',
  script: 'debug help',
};

/** The commands of Redis 7.4 that the table lacks, named as it would name them. */
const UNSIMULATED: ReadonlySet<string> = new Set([
  'command',
  ...COMMANDS.split(/\s+/),
  ...Object.entries(SUBCOMMANDS).flatMap(([container, names]) =>
    names.split(/\s+/).map((name) => `${container}|${name}`),
  ),
]);

/** For a real Redis 7.4 command that the lab lacks, its name, such as `XADD` or `CLIENT PAUSE`. */
export function unsimulatedName(command: Command): string | undefined {
  const name = tableName(command);
  if (!UNSIMULATED.has(name) || allCommands().has(name)) return undefined;
  return name.replace('|', ' ').toUpperCase();
}
