/** Three hosts, with an abandoned migration, a replica beside its master and a ghost. */
export const NODES_EXAMPLE = `$ redis-cli -h 192.0.2.11 -p 7000 cluster nodes
5f1c7be0a9d34e6fb2c8017d94ae35c6d07b8a21 192.0.2.11:7000@17000 myself,master - 0 0 1 connected 0-5460 [5460->-b83e02d7c4f1496a8d5be7309c12fa64e9d0c753]
b83e02d7c4f1496a8d5be7309c12fa64e9d0c753 192.0.2.12:7000@17000 master - 0 1735689601204 2 connected 5461-10922
e47a9c15d2b0483f96e1a5c87bd3024f1c6e9b08 192.0.2.13:7000@17000 master - 0 1735689600871 7 connected 10923-16383
29d6f4a80c7e4b13a5f9d2e6813bc07a4e5d1f96 192.0.2.12:7001@17001 slave 5f1c7be0a9d34e6fb2c8017d94ae35c6d07b8a21 0 1735689601530 1 connected
7c0b5e93f8a2417dbe64c09a1d57e3f28b9a6c44 192.0.2.11:7001@17001 slave b83e02d7c4f1496a8d5be7309c12fa64e9d0c753 0 1735689600322 2 connected
d15f8a2c6e94470b83a7f1d5c29e60b4a73c8e1d 192.0.2.13:7001@17001 slave e47a9c15d2b0483f96e1a5c87bd3024f1c6e9b08 0 1735689601977 7 connected
a6e3907b1f5c42d8970e4b6a3c8df152e0b794c3 :0@0 master,fail,noaddr - 1735603212408 1735603209115 3 disconnected
`;

const COMPOSE_SERVICES = [1, 2, 3, 4, 5, 6].map((number) => `  redis-${number}: *node\n`);

export const COMPOSE_EXAMPLE = `x-node: &node
  image: redis:7.4
  command: redis-server --cluster-enabled yes --cluster-node-timeout 5000 --appendonly yes

services:
${COMPOSE_SERVICES.join('')}`;

export const KEYS_EXAMPLE = `user:1000:profile
user:1000:cart
{user:1000}:profile
{user:1000}:cart
{tenant:7}:orders:1
{tenant:7}:orders:2
{tenant:7}:orders:3
session:{}:42
MGET user:1000:profile user:1000:cart
MGET {user:1000}:profile {user:1000}:cart
RENAME import:tmp import:done
`;
