import type { Figure } from './figure';

const engine = () => import('./engine');
const nearLimits = () => import('./near-limits');
const transcripts = () => import('./transcripts');
const browser = () => import('./browser');

type Rows = Record<string, () => Promise<Figure[]>>;

export const USUAL_ROWS: Rows = {
  speed: async () => (await engine()).speed(),
  transcripts: async () => (await transcripts()).quickTranscripts(),
  seek: async () => (await engine()).seek(),
  history: async () => (await engine()).history(),
  reshard: async () => (await engine()).reshard(),
  grading: async () => (await import('./grading')).grading(),
  frames: async () => (await browser()).frames(),
  tasks: async () => (await browser()).tasks(),
};

/** Slow, so measured only when named. */
export const OTHER_ROWS: Rows = {
  traffic: async () => (await nearLimits()).traffic(),
  keys: async () => (await nearLimits()).keys(),
  nodes: async () => (await nearLimits()).nodes(),
  day: async () => (await nearLimits()).day(),
  fix: async () => (await nearLimits()).fix(),
  'all-transcripts': async () => (await transcripts()).allTranscripts(),
};
