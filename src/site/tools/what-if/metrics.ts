export const METRICS = ['outageMs', 'lostWrites'] as const;
export type Metric = (typeof METRICS)[number];

/** What a figure is divided by to show it: outages are in seconds. */
export const UNIT = { outageMs: 1000, lostWrites: 1 };

/** The share of a plot's width that its axis takes. Runs that never recovered lie beyond it. */
export const AXIS_PERCENT = [2, 86] as const;
export const NEVER_PERCENT = 95;

export const VARIANT_COLORS = ['var(--lab-ink)', 'var(--lab-accent)'];
