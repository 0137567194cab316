import type { Fact } from '../facts';
import { clusterLogLines } from './cluster-log';
import type { LogLine } from './log-line';
import { processLogLines } from './process-log';
import { replicationLogLines } from './replication-log';

/** What a real server would write to its log for a fact, in its words. Most facts have no line. */
export function logLinesOf(fact: Fact): LogLine[] {
  return clusterLogLines(fact) ?? replicationLogLines(fact) ?? processLogLines(fact) ?? [];
}
