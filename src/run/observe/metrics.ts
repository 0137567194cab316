import type { Counters } from '../../clients/app/state';
import { chainToArray } from '../../engine/simulation/chain';
import type { RunState } from '../state';
import type { Scrape } from './samples';

/** One value, or one for each value of a label such as `err`. */
type Reading = number | Iterable<readonly [label: string, value: number]>;

/** Under redis_exporter's names. */
const NODE_METRICS = {
  redis_up: () => 1,
  redis_cluster_state: ({ isClusterOk }) => Number(isClusterOk),
  redis_commands_processed_total: ({ commands }) => commands,
  redis_errors_total: ({ errors }) => errors,
  redis_memory_used_bytes: ({ usedBytes }) => usedBytes,
  redis_memory_max_bytes: ({ maxBytes }) => maxBytes,
  redis_db_keys: ({ keys }) => keys,
  redis_evicted_keys_total: ({ evictedKeys }) => evictedKeys,
  redis_connected_clients: ({ clients }) => clients,
  redis_master_repl_offset: ({ offset }) => offset,
  redis_connected_slave_offset_bytes: ({ replicas }) => replicas.map((r) => [r.address, r.offset]),
  redis_connected_slave_lag_seconds: ({ replicas }) =>
    replicas.map((r) => [r.address, r.lagSeconds]),
} satisfies Record<string, (scrape: Scrape) => Reading>;

/** What only an application can measure, so the exporter has no names for them. */
const APP_METRICS = {
  app_requests_total: ({ succeeded, failed }) => succeeded + failed,
  app_failed_requests_total: ({ failed }) => failed,
  app_redirects_total: ({ redirects }) => Object.entries(redirects),
  app_errors_total: ({ errors }) => errors,
  app_request_seconds_total: ({ latencyUs }) => latencyUs / 1e6,
} satisfies Record<string, (counters: Counters) => Reading>;

type NodeMetric = keyof typeof NODE_METRICS;
export type MetricName = NodeMetric | keyof typeof APP_METRICS;

export interface Point {
  readonly atUs: number;
  /** Undefined where there was nothing to read. */
  readonly value: number | undefined;
}

export interface Series {
  /** A node's address or a client's name. */
  readonly instance: string;
  /** The kind of error or redirect, or the replica's address. */
  readonly label: string | undefined;
  /** Every series of a run has the same times. */
  readonly points: readonly Point[];
}

const isNodeMetric = (name: MetricName): name is NodeMetric => name in NODE_METRICS;

/** A metric up to the cursor, sampled each second at first and less often in a long run. */
export function metricSeries({ samples, world }: RunState, name: MetricName): Series[] {
  const addresses = [...world.nodes.keys()];
  const taken = chainToArray(samples.chain);
  const readings = taken.map(({ nodes, apps }): (readonly [string, Reading])[] => {
    if (!isNodeMetric(name)) return apps.map(([app, counts]) => [app, APP_METRICS[name](counts)]);
    return nodes.flatMap((scrape, index) => {
      const value = scrape ? NODE_METRICS[name](scrape) : name === 'redis_up' ? 0 : undefined;
      return value === undefined ? [] : [[addresses[index] ?? '', value] as const];
    });
  });
  const found = new Map<string, Omit<Series, 'points'> & { values: number[] }>();
  for (const [index, sample] of readings.entries()) {
    for (const [instance, reading] of sample) {
      const pairs = typeof reading === 'number' ? [[undefined, reading] as const] : reading;
      for (const [label, value] of pairs) {
        const series = found.get(`${instance} ${label}`) ?? { instance, label, values: [] };
        found.set(`${instance} ${label}`, series);
        series.values[index] = value;
      }
    }
  }
  // A count by kind is 0 until its first event, so that the first rise is seen too.
  const isCount = name.endsWith('_total');
  return [...found.values()].map(({ instance, label, values }) => ({
    instance,
    label,
    points: taken.map(({ atUs }, index) => {
      const isZero = isCount && readings[index]?.some(([other]) => other === instance);
      return { atUs, value: values[index] ?? (isZero ? 0 : undefined) };
    }),
  }));
}

/** A counter's rise each second. Like Prometheus's `rate`, it allows for a restart from zero. */
export function rate(series: Series): Series {
  const points = series.points.map(({ atUs, value }, index) => {
    const before = series.points[index - 1];
    if (value === undefined || before?.value === undefined) return { atUs, value: undefined };
    const rise = value >= before.value ? value - before.value : value;
    return { atUs, value: (rise * 1e6) / (atUs - before.atUs) };
  });
  return { ...series, points };
}
