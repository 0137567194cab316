import { expect, it } from 'vitest';
import { checkTranscript } from '../../src/run/transcript/check';

const COMPOSE = `
$ docker compose up -d 2>&1 | grep -c Started
6
$ docker exec -it redis-node-1 redis-cli --cluster create \\
    172.20.0.11:7001 172.20.0.12:7002 172.20.0.13:7003 \\
    172.20.0.14:7004 172.20.0.15:7005 172.20.0.16:7006 \\
    --cluster-replicas 1 | tail -n 1
Can I set the above configuration? (type 'yes' to accept): yes
[OK] All 16384 slots covered.
$ sleep 10
$ sudo docker exec -it redis-node-2 redis-cli -c -p 7002
127.0.0.1:7002> SET foo bar
-> Redirected to slot [12182] located at 172.20.0.13:7003
OK
172.20.0.13:7003> exit
$ docker exec redis-node-3 cat /data/nodes.conf | grep myself | cut -d' ' -f1,9
@7003 10923-16383
$ docker pause redis-node-3
redis-node-3
$ docker exec redis-node-3 redis-cli ping
Error response from daemon: container redis-node-3 is paused
$ docker unpause redis-node-3
redis-node-3
$ docker stop redis-node-3
redis-node-3
$ docker kill redis-node-3
Error response from daemon: container redis-node-3 is not running
$ docker ps -a | grep Exited
redis:7.4   Exited        172.20.0.13:7003      redis-node-3
$ sleep 30
$ redis-cli -c -h 172.20.0.11 -p 7001 get foo
"bar"
$ docker-compose up -d 2>&1 | grep Started
 Container redis-node-3  Started
$ sleep 10
$ docker compose exec redis-node-3 redis-cli role | head -n 1
slave
`;

const CONFIG_FILES = `
$ cat > 7000/redis.conf << EOF
port 7000
cluster-enabled yes
cluster-config-file nodes.conf
cluster-node-timeout 5000
appendonly yes
EOF
$ redis-server ./7000/redis.conf &
$ src/redis-server 7000/redis.conf --port 7001 --cluster-node-timeout 3000
$ redis-server 7000/redis.conf --port 7002
$ redis-cli -p 7000 << EOF
config get cluster-node-timeout
EOF
1) "cluster-node-timeout"
2) "5000"
$ redis-cli -p 7001 config get cluster-node-timeout | tail -1
3000
$ echo yes | ./redis-trib.rb create --replicas 0 127.0.0.1:7000 127.0.0.1:7001 127.0.0.1:7002 | tail -1
redis-trib.rb was replaced by redis-cli --cluster in Redis 5. Running instead:
redis-cli --cluster create 127.0.0.1:7000 127.0.0.1:7001 127.0.0.1:7002 --cluster-replicas 0
[OK] All 16384 slots covered.
$ cat 7001/nodes.conf | grep -c master
3
$ cat 7000/redis.conf | head -1
port 7000
`;

it.each([
  ['Docker Compose', COMPOSE],
  ['config files and redis-trib', CONFIG_FILES],
])('follows a guide that uses %s', async (_, transcript) => {
  expect(await checkTranscript(transcript, 1)).toEqual([]);
});
