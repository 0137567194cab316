import { describe, expect, test } from 'vitest';
import { importText, readConf } from '../../src/analysis/import/import';
import type { ImportedServers } from '../../src/analysis/import/imported';
import { replaceAddresses, twinScript } from '../../src/analysis/twin';
import { expected, refusal, sample, summary } from './samples';

const service = (fields: string, rest = '') =>
  `services:\n  one:\n${fields.replace(/^/gm, '    ')}\n${rest}`;
const redis = (fields: string, rest = '') => service(`image: redis:7.4\n${fields}`, rest);
const servers = (text: string) => importText(text) as ImportedServers;
const ON = '--cluster-enabled yes';
const FLAGS = `${ON} --cluster-node-timeout 4000`;

describe('a node with a timeout of 4000 ms', () => {
  test.each(
    Object.entries({
      'a list': redis(
        'command: [redis-server, --cluster-enabled, yes, --cluster-node-timeout, 4000]',
      ),
      'an awkward password': redis(`command: 'redis-server --requirepass #a&b> ${FLAGS}'`),
      'folded backslashes': redis(`command: >\n  sh -c "redis-server \\\n  ${FLAGS}"`),
      'flags alone': redis(`command: ${FLAGS}`),
      'flag and value in one word': redis(
        'command: ["--cluster-enabled yes", "--cluster-node-timeout 4000"]',
      ),
      'an entrypoint': service(`build: .\nentrypoint: [/usr/bin/redis-server]\ncommand: ${FLAGS}`),
      'a literal block': redis(`command: |\n  redis-server ${ON}\n  --cluster-node-timeout 4000`),
      'sh -c': redis(`command: sh -c "rm -f nodes.conf && exec redis-server ${FLAGS} > /log 2>&1"`),
      'a shell variable': redis(
        `environment: {T: 4000}\ncommand: [bash, -ec, 'redis-server ${ON} --cluster-node-timeout "$$T" --cluster-announce-ip $$(hostname -i)']`,
      ),
      'nested defaults': redis(`command: ${ON} --cluster-node-timeout \${A:-\${B-4000}}`),
      'a later setting': redis(`command: --cluster-node-timeout 1 ${FLAGS}`),
      Valkey: service(`image: valkey/valkey:8\ncommand: valkey-server ${FLAGS}`),
      'Valkey’s variable': service(
        `image: valkey/valkey\nenvironment: [VALKEY_EXTRA_FLAGS=${FLAGS}]`,
      ),
      'Redis Stack': service(
        `image: redis/redis-stack-server\nenvironment: {REDIS_ARGS: ${FLAGS}}`,
      ),
      'Bitnami’s script': service(
        'image: bitnamilegacy/valkey-cluster\ncommand: /opt/bitnami/scripts/valkey-cluster/run.sh --cluster-node-timeout 4000',
      ),
      'an inline config': redis(
        'command: redis-server /etc/redis.conf\nconfigs: [{source: c, target: /etc/redis.conf}]',
        'configs:\n  c:\n    content: |\n      cluster-enabled yes\n      cluster-node-timeout 4000',
      ),
      'a file that its script writes': redis(
        `command:\n- sh\n- -c\n- |\n  cat > /r.conf <<EOF\n  cluster-enabled yes\n  EOF\n  echo "cluster-node-timeout 4000" >> /r.conf\n  redis-server /r.conf`,
      ),
      extends:
        `services:\n  one: {extends: base}\n  base: {profiles: [], scale: 0, image: redis, command: ${FLAGS}}`.replace(
          'one: {',
          'one: {scale: 1, ',
        ),
      'no services key': `one:\n  image: redis\n  command: ${FLAGS}\n  volumes:\n`,
      JSON: JSON.stringify({
        services: { one: { image: 'redis', command: FLAGS, entrypoint: null } },
      }),
      'a title and a fence': `My file\n\`\`\`yaml\n${redis(`command: ${FLAGS}`)}\`\`\`\n`,
      'a prompt': `$ cat compose.yml\n${redis(`command: ${FLAGS}`)}me@box:~$ `,
      'no-break spaces': redis(`command: ${FLAGS}`).replaceAll(' ', '\u00a0'),
      neighbours: redis(
        `command: ${FLAGS}`,
        `  cache: {image: redis}
  off: {image: redis, command: --cluster-enabled no}
  stats: {image: oliver006/redis_exporter, command: --is-cluster}
  init: {image: redis, command: sh -c "echo redis-server ${ON}; redis-cli ping"}
  spare: {image: redis, command: ${ON}, profiles: [grow]}`,
      ),
    }),
  )('by %s', (_, text) => {
    expect(summary(text)).toEqual({ nodes: 1, nodeTimeoutMs: 4000 });
  });
});

test.each([
  [
    6,
    sample('compose-bitnami.yml').replace(
      'REDIS_NODES: kv-a kv-b kv-c kv-d kv-e kv-f',
      'REDIS_NODES: a b',
    ),
  ],
  [6, redis(`command: ${ON}\ndeploy: {replicas: 6}`)],
  [2, redis(`command: sh -c "redis-server ${ON} --port 1 & redis-server ${ON} --port 2"`)],
  [
    3,
    redis(
      `command: sh -c 'for p in 7000 7001 7002; do redis-server ${ON} --port $$p & done; wait'`,
    ),
  ],
  [8, service('image: grokzen/redis-cluster:7.0.10\nenvironment: {MASTERS: 4}')],
  [
    6,
    `${sample('compose-bitnami.yml')}  init:\n    image: bitnami/redis-cluster\n    environment: [REDIS_CLUSTER_CREATOR=yes, REDIS_NODES=kv-a kv-b]`,
  ],
])('counts %i nodes', (nodes, text) => {
  expect(summary(text)).toMatchObject({ nodes });
});

test('nodes keep their names, fixed addresses and ports, and the others avoid them', () => {
  const text = redis(
    `command: ${ON}`,
    `  two: {image: redis, container_name: r2, command: ${ON} --port 7002, networks: {n: {ipv4_address: 172.18.0.2}}}
  three: {image: redis, command: ${ON} --port 0 --tls-port 7003, network_mode: host}`,
  );
  expect(servers(text).nodes.map(({ name, host, port }) => `${name} ${host}:${port}`)).toEqual([
    'one 172.18.0.3:6379',
    'r2 172.18.0.2:7002',
    'three 127.0.0.1:7003',
  ]);
  expect(twinScript(replaceAddresses(servers(text)))).not.toMatch(/one|r2|172\./);
});

test('a mounted redis.conf is asked for, and then used under the command’s flags', () => {
  const text = redis(
    'command: redis-server /conf/redis.conf --port 7000\nvolumes: ["./c:/conf:ro"]',
  );
  expect(refusal(text)).toMatchObject({ code: 'import.confMissing', line: 2 });
  expect(importText(text, readConf('port 1\ncluster-enabled yes')).nodes).toMatchObject([
    { port: 7000 },
  ]);
});

test.each([
  ['import.unsetVariable', 2, redis(`command: ${ON} --cluster-node-timeout \${T}`)],
  ['import.badSetting', 2, redis(`command: ${ON} --cluster-node-timeout 5s`)],
  ['import.misspelt', 2, redis(`command: ${ON} --cluster-node-timeout=5000`)],
  ['import.timeoutsDiffer', 5, redis(`command: ${ON}`, `  two: {image: redis, command: ${FLAGS}}`)],
  ['import.noClusterNodes', 0, redis('')],
  ['import.extendsUnknown', 2, service('extends: {file: base.yml, service: one}')],
  ['import.badAnchor', 0, service('<<: *missing')],
  ['import.badYaml', 4, redis('image: twice')],
  ['import.badService', 2, redis('command: {a: b}')],
  ['import.tooManyNodes', 2, redis(`command: ${ON}\nscale: 100000000`)],
  ['import.kubernetes', 0, 'apiVersion: apps/v1\nspec:\n  image: redis'],
  ['import.notClusterConf', 0, 'port 7000\n# cluster-enabled yes'],
  ['import.badSetting', 2, 'cluster-enabled yes\ncluster-node-timeout 5000 # five seconds'],
  ['import.misspelt', 2, 'cluster-enabled yes\ncluster-node-timout 5000'],
  ['import.badConf', 2, 'cluster-enabled yes\nrequirepass "open'],
])('refuses with %s at line %i', (code, line, text) => {
  expect(refusal(text)).toMatchObject({ code, line });
});

test('a redis.conf is read as Redis reads it', () => {
  const text = `${sample('one-node-redis.conf')}\t CLUSTER-NODE-TIMEOUT\t"2500"\r\n`;
  expect(summary(text)).toEqual({ ...expected('one-node-redis.conf'), nodeTimeoutMs: 2500 });
  expect(servers(text).nodes).toMatchObject([
    {
      host: '192.0.2.11',
      port: 7000,
      settings: { save: '900 1 300 10', 'cluster-replica-validity-factor': '0' },
    },
  ]);
});

test.each([
  'cluster-enabled yes\nrequirepass hunter2\nmasterauth hunter2\nuser app on >hunter2',
  redis(`command: ${ON} --requirepass hunter2 --masterauth \${P:-hunter2}`),
  service('image: bitnami/redis-cluster\nenvironment: {REDIS_PASSWORD: hunter2}'),
  redis('command: redis-server hunter2'),
  redis(`command: ${ON} --appendonly yes hunter2`),
  redis('environment: {P: "hunter2'),
])('no password reaches a script or a message (%#)', (text) => {
  expect(refusal(text)?.message ?? twinScript(importText(text))).not.toContain('hunter2');
});
