import { metricSeries, rate, type MetricName, type Series } from '../../../run/observe/metrics';
import type { RunState } from '../../../run/state';

export interface ChartSpec {
  /** What would draw it in Prometheus. */
  readonly query: string;
  /** Each line is named by its `label`, or else by its `instance`. */
  readonly lines: (state: RunState) => Series[];
  /** Lines that mark a ceiling. */
  readonly limits?: (state: RunState) => Series[];
}

const isRedirect = ({ label }: Series): boolean => label === 'MOVED' || label === 'ASK';

const gauge = (name: MetricName): ChartSpec => ({
  query: name,
  lines: (state) => metricSeries(state, name),
});

const rates = (state: RunState, name: MetricName): Series[] => metricSeries(state, name).map(rate);

function mapValues(
  series: Series,
  change: (value: number, index: number) => number | undefined,
): Series {
  const points = series.points.map(({ atUs, value }, index) => ({
    atUs,
    value: value === undefined ? undefined : change(value, index),
  }));
  return { ...series, points };
}

/** Pairs each series with the other metric's series for the same instance. */
function combine(
  left: Series[],
  right: Series[],
  operate: (left: number, right: number) => number | undefined,
): Series[] {
  return left.map((series) => {
    const other = right.find(({ instance }) => instance === series.instance);
    return mapValues(series, (value, index) => operate(value, other?.points[index]?.value ?? 0));
  });
}

function sumByLabel(all: Series[]): Series[] {
  return [...new Set(all.map(({ label }) => label))].map((label) => {
    const group = all.filter((series) => series.label === label);
    const points = (group[0]?.points ?? []).map(({ atUs }, index) => ({
      atUs,
      value: group.reduce((sum, series) => sum + (series.points[index]?.value ?? 0), 0),
    }));
    return { instance: '', label, points };
  });
}

const megabytes = (state: RunState, name: MetricName): Series[] =>
  metricSeries(state, name).map((series) => mapValues(series, (bytes) => bytes / 1e6 || undefined));

export const CHARTS = {
  commands: {
    query: 'rate(redis_commands_processed_total)',
    lines: (state) => rates(state, 'redis_commands_processed_total'),
  },
  errors: {
    query: 'sum by (err) (rate(redis_errors_total))',
    lines: (state) => sumByLabel(rates(state, 'redis_errors_total').filter((s) => !isRedirect(s))),
  },
  redirects: {
    query: 'rate(redis_errors_total {err=~"MOVED|ASK"})',
    lines: (state) => sumByLabel(rates(state, 'redis_errors_total').filter(isRedirect)),
  },
  latency: {
    query: 'rate(app_request_seconds_total) / rate(app_requests_total)',
    lines: (state) =>
      combine(
        rates(state, 'app_request_seconds_total'),
        rates(state, 'app_requests_total'),
        (seconds, requests) => (requests > 0 ? (1000 * seconds) / requests : undefined),
      ),
  },
  failures: {
    query: 'sum by (err) (rate(app_errors_total))',
    lines: (state) => sumByLabel(rates(state, 'app_errors_total')),
  },
  memory: {
    query: 'redis_memory_used_bytes, redis_memory_max_bytes',
    lines: (state) => megabytes(state, 'redis_memory_used_bytes'),
    limits: (state) => megabytes(state, 'redis_memory_max_bytes'),
  },
  keys: gauge('redis_db_keys'),
  clients: gauge('redis_connected_clients'),
  lag: {
    query: 'redis_master_repl_offset - redis_connected_slave_offset_bytes',
    lines: (state) =>
      combine(
        metricSeries(state, 'redis_connected_slave_offset_bytes'),
        metricSeries(state, 'redis_master_repl_offset'),
        (acknowledged, offset) => offset - acknowledged,
      ),
  },
  lagSeconds: gauge('redis_connected_slave_lag_seconds'),
  up: gauge('redis_up'),
} satisfies Record<string, ChartSpec>;

export type ChartId = keyof typeof CHARTS;
export const CHART_IDS = Object.keys(CHARTS) as ChartId[];
