import type { Scene } from './scene';

export interface NamedScene extends Scene {
  /** The tab that shows it best. */
  readonly panel: string;
}

const scene = (panel: string, setup: string[], ...script: string[]): NamedScene => ({
  panel,
  setup: setup.join('\n'),
  script: script.join('\n'),
});

const FILLED = ['lab create', 'lab fill 1000'];
const PORTS = [7001, 7002, 7003, 7004, 7005, 7006];
const server = (port: number): string => `redis-server --port ${port} --cluster-enabled yes`;

/** In the gallery's order. Links and widgets use these names, so none can be withdrawn. */
export const SCENES = {
  cluster: scene('slots', FILLED),
  create: scene(
    'beliefs',
    PORTS.map(server),
    `redis-cli --cluster create ${PORTS.map((port) => `127.0.0.1:${port}`).join(' ')} --cluster-replicas 1 --cluster-yes`,
  ),
  moved: scene(
    'messages',
    ['lab create'],
    'redis-cli -p 7001 SET foo bar',
    'redis-cli -c -p 7001 SET foo bar',
  ),
  'hash-tags': scene(
    'slots',
    ['lab create'],
    'redis-cli -c -p 7001 MSET user:1:name Ada user:1:city London',
    'redis-cli -c -p 7001 MSET {user:1}:name Ada {user:1}:city London',
  ),
  ask: scene(
    'messages',
    ['lab create', 'redis-cli -p 7003 MSET {foo}:1 one {foo}:2 two'],
    'redis-cli -p 7001 CLUSTER SETSLOT 12182 IMPORTING @7003',
    'redis-cli -p 7003 CLUSTER SETSLOT 12182 MIGRATING @7001',
    'redis-cli -p 7003 MIGRATE 127.0.0.1 7001 {foo}:1 0 5000',
    'redis-cli -c -p 7003 GET {foo}:2',
    'redis-cli -c -p 7003 GET {foo}:1',
  ),
  reshard: scene(
    'slots',
    FILLED,
    server(7007),
    'redis-cli --cluster add-node 127.0.0.1:7007 127.0.0.1:7001',
    'sleep 5',
    'redis-cli --cluster reshard 127.0.0.1:7001 --cluster-from all --cluster-to @7007 --cluster-slots 600 --cluster-yes',
  ),
  failover: scene(
    'beliefs',
    ['lab create', 'redis-cli -p 7001 SET user:1000 Ada'],
    'sleep 1',
    'lab kill 7001',
    'sleep 25',
    'redis-cli -p 7004 GET user:1000',
    'lab start 7001',
    'sleep 10',
  ),
  'manual-failover': scene(
    'messages',
    FILLED,
    'redis-cli -p 7004 CLUSTER FAILOVER',
    'sleep 2',
    'redis-cli -p 7004 ROLE',
  ),
  'write-loss': scene(
    'writes',
    ['lab create', 'redis-cli -p 7001 SET user:1000 1'],
    'lab partition 7001',
    'redis-cli -p 7001 INCR user:1000',
    'redis-cli -p 7001 INCR user:1000',
    'sleep 25',
    'lab heal',
    'sleep 10',
    'redis-cli -c -p 7001 GET user:1000',
  ),
  'no-majority': scene(
    'beliefs',
    FILLED,
    'lab kill 7001 7002',
    'sleep 30',
    'redis-cli -p 7003 GET foo',
  ),
  'no-replica': scene(
    'beliefs',
    ['lab create --replicas 0', 'lab fill 1000'],
    'lab kill 7001',
    'sleep 25',
    'redis-cli -p 7003 GET foo',
  ),
  'empty-restart': scene(
    'log',
    ['lab create --save ""', 'lab fill 1000'],
    'redis-cli -p 7004 DBSIZE',
    'lab kill 7001',
    'lab start 7001',
    'sleep 10',
    'redis-cli -p 7004 DBSIZE',
  ),
  'replica-migration': scene('log', ['lab create --replicas 2'], 'lab kill 7004 7007', 'sleep 35'),
  'hot-tag': scene(
    'slots',
    ['lab create'],
    'lab traffic start --workload hot-tag --rate 200',
    'sleep 10',
  ),
  'thirty-nodes': scene('beliefs', ['lab create --masters 15'], 'lab kill 7001', 'sleep 25'),
};

export type SceneName = keyof typeof SCENES;

export const SCENE_NAMES = Object.keys(SCENES) as SceneName[];

export const findScene = (name: string): NamedScene | undefined =>
  Object.hasOwn(SCENES, name) ? SCENES[name as SceneName] : undefined;
