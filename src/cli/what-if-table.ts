import { group, max } from 'd3-array';
import type { Plan } from '../analysis/what-if/experiment';
import { countStopping, outcomesByLoss, type Spread } from '../analysis/what-if/outcomes';
import type { Trial } from '../analysis/what-if/trial';

const seconds = (ms: number): string => (ms === Infinity ? 'stops' : (ms / 1000).toFixed(1));

const cellsOf = (spread: Spread | undefined, format: (value: number) => string): string[] =>
  spread ? [spread.median, spread.p95, spread.worst].map(format) : ['-', '-', '-'];

function aligned(rows: readonly (readonly string[])[], textColumns: number): string[] {
  const widths = rows[0]?.map((_, column) => max(rows, (row) => row[column]?.length) ?? 0) ?? [];
  const pad = (cell: string, column: number): string =>
    cell[column < textColumns ? 'padEnd' : 'padStart'](widths[column] ?? 0);
  return rows.map((row) => row.map(pad).join('  '));
}

export function whatIfTable(plan: Plan, trials: readonly Trial[]): string {
  const { fault, seeds, writesPerSecond, latencyMs, variants } = plan.experiment;
  const labels = variants.map((variant) => Object.entries(variant).flat().join('='));
  const settingCell = (text = ''): string[] => (labels.some(Boolean) ? [text] : []);
  const scopes = group(outcomesByLoss(plan, trials), ({ loss }) => loss.scope);
  const sections = [...scopes].flatMap(([scope, losses]) => {
    const figures = ['outage s: median', 'p95', 'worst', 'lost writes: median', 'p95', 'worst'];
    const heading = [`each ${scope}`, ...settingCell('setting'), ...figures];
    const rows = losses.flatMap(({ loss, outcomes }) =>
      outcomes.map(({ outageMs, lostWrites }, variant) => [
        loss.nodes.map(({ address, role }) => `${address} (${role})`).join(' + '),
        ...settingCell(labels[variant]),
        ...cellsOf(outageMs, seconds),
        ...cellsOf(lostWrites, String),
      ]),
    );
    const verdicts = labels.map((label, variant) => {
      const count = countStopping(losses, variant);
      return `${count} of ${losses.length} stop the cluster${label && ` with ${label}`}.`;
    });
    return [...aligned([heading, ...rows], heading.length - figures.length), ...verdicts, ''];
  });
  const timeouts = [...new Set(plan.nodeTimeoutsMs)].join(' and ');
  return [
    ...sections,
    `Fault: ${fault}. Seeds: ${seeds}. Writes a second: ${writesPerSecond}. Node timeout: ${timeouts} ms.`,
    `Assumes ${latencyMs} ms one way between nodes, and no time for disks or forks.`,
    'An outage lasts while some slot takes no writes; "stops" is one that does not end by itself.',
    ...(fault === 'partition' ? ['The application is cut off with the lost nodes.'] : []),
  ].join('\n');
}
