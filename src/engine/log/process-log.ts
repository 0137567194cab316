import type { Fact } from '../facts';
import { doneLoading, notice, OFFERING_HISTORY, warning, type LogLine } from './log-line';

const LOADED = {
  aof: 'DB loaded from append only file: 0.000 seconds',
  rdb: 'DB loaded from disk: 0.000 seconds',
};

export function processLogLines(fact: Fact): LogLine[] | undefined {
  switch (fact.type) {
    case 'started':
      return notice(
        'oO0OoO0OoO0Oo Redis is starting oO0OoO0OoO0Oo',
        `${fact.hadNodesConf ? 'Node configuration loaded' : 'No cluster configuration found'}, I'm ${fact.nodeId}`,
        'Server initialized',
        ...(fact.loadedFrom === 'rdb' ? [doneLoading(fact.keys)] : []),
        ...(fact.loadedFrom ? [LOADED[fact.loadedFrom]] : []),
        'Ready to accept connections tcp',
        ...(fact.asReplica ? [OFFERING_HISTORY] : []),
      );
    case 'shutdownRequested':
      return notice(
        ...(fact.bySignal ? ['Received SIGTERM scheduling shutdown...'] : []),
        'User requested shutdown...',
        ...(fact.waitsForReplicas ? ['Waiting for replicas before shutting down.'] : []),
      );
    case 'shutDown':
      return warning('Redis is now ready to exit, bye bye...');
    case 'saved':
      return fact.background
        ? notice('DB saved on disk', 'Background saving terminated with success')
        : notice('DB saved on disk');
    default:
      return undefined;
  }
}
