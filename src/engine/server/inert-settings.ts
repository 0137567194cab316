// Real settings that change nothing here, with their defaults. They are kept and shown, so that a
// pasted redis.conf works and a misspelt name is still refused.

function parse(table: string): [name: string, initial: string][] {
  return [...table.matchAll(/([\w-]+)=([^;]*);/g)].map(([, name = '', initial = '']) => [
    name,
    initial,
  ]);
}

export const INERT_SETTINGS = parse(`
  acl-pubsub-default=resetchannels; acllog-max-len=128; active-defrag-cycle-max=25;
  active-defrag-cycle-min=1; active-defrag-ignore-bytes=104857600;
  active-defrag-max-scan-fields=1000; active-defrag-threshold-lower=10;
  active-defrag-threshold-upper=100; active-expire-effort=1; activedefrag=no; activerehashing=yes;
  aof-load-truncated=yes; aof-rewrite-incremental-fsync=yes; aof-timestamp-enabled=no;
  aof-use-rdb-preamble=yes; auto-aof-rewrite-min-size=67108864; auto-aof-rewrite-percentage=100;
  bind-source-addr=; busy-reply-threshold=5000; client-query-buffer-limit=1073741824;
  crash-log-enabled=yes; crash-memcheck-enabled=yes; hash-max-listpack-entries=512;
  hash-max-listpack-value=64; hide-user-data-from-log=no; hll-sparse-max-bytes=3000;
  ignore-warnings=; jemalloc-bg-thread=yes; latency-monitor-threshold=0; latency-tracking=yes;
  latency-tracking-info-percentiles=50 99 99.9; lazyfree-lazy-eviction=no; lazyfree-lazy-expire=no;
  lazyfree-lazy-server-del=no; lazyfree-lazy-user-del=no; lazyfree-lazy-user-flush=no;
  lfu-decay-time=1; lfu-log-factor=10; list-compress-depth=0; list-max-listpack-size=-2;
  locale-collate=; loglevel=notice; lua-time-limit=5000; masterauth=; masteruser=;
  max-new-connections-per-cycle=10; maxclients=10000; maxmemory-clients=0;
  maxmemory-eviction-tenacity=10; maxmemory-samples=5; no-appendfsync-on-rewrite=no;
  notify-keyspace-events=; oom-score-adj=no; oom-score-adj-values=0 200 800;
  proc-title-template={title} {listen-addr} {server-mode}; propagation-error-behavior=ignore;
  protected-mode=yes; proto-max-bulk-len=536870912; rdb-del-sync-files=no;
  rdb-save-incremental-fsync=yes; rdbcompression=yes; repl-disable-tcp-nodelay=no;
  replica-announce-ip=; replica-announce-port=0; replica-announced=yes;
  replica-ignore-disk-write-errors=no; replica-ignore-maxmemory=yes; replica-lazy-flush=no;
  requirepass=; sanitize-dump-payload=no; set-max-intset-entries=512; set-max-listpack-entries=128;
  set-max-listpack-value=64; shutdown-on-sigint=default; shutdown-on-sigterm=default;
  slowlog-log-slower-than=10000; slowlog-max-len=128; stop-writes-on-bgsave-error=yes;
  stream-node-max-bytes=4096; stream-node-max-entries=100; tcp-keepalive=300; timeout=0;
  tls-auth-clients=yes; tls-ca-cert-dir=; tls-ca-cert-file=; tls-cert-file=; tls-cluster=no;
  tls-dh-params-file=; tls-key-file=; tls-port=0; tls-protocols=; tls-replication=no;
  tracking-table-max-keys=1000000; zset-max-listpack-entries=128; zset-max-listpack-value=64;
`);

/** These can be given only at start. */
export const INERT_FIXED_SETTINGS = parse(`
  aclfile=; always-show-logo=no; appenddirname=appendonlydir; appendfilename=appendonly.aof;
  daemonize=no; databases=1; dbfilename=dump.rdb; dir=/data; disable-thp=yes;
  enable-debug-command=no; enable-module-command=no; enable-protected-configs=no; io-threads=1;
  io-threads-do-reads=no; logfile=; pidfile=; rdbchecksum=yes; set-proc-title=yes; supervised=no;
  syslog-enabled=no; syslog-facility=local0; syslog-ident=redis; tcp-backlog=511; unixsocket=;
  unixsocketperm=0;
`);
