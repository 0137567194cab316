import type { Experiment, Plan } from '../../analysis/what-if/experiment';
import type { Trial } from '../../analysis/what-if/trial';
import type { ErrorDetails } from '../../engine/lab-error';
import type { WorkerReply, WorkerRequest } from './worker';

const MOST_WORKERS = 4;
const REDRAW_MS = 300;

/** Runs one experiment at a time in workers. Its fields are reactive, and fill as runs finish. */
export class ExperimentRunner {
  plan: Plan | undefined = $state.raw();
  trials: readonly Trial[] = $state.raw([]);
  status: 'idle' | 'running' | 'done' | 'cancelled' | 'failed' = $state('idle');
  /** Why it failed, unless that was the lab's own fault. */
  refusal: { code: string; details: ErrorDetails } | undefined = $state.raw();

  private workers: Worker[] = [];
  private arrived: Trial[] = [];
  private redraws: ReturnType<typeof setInterval> | undefined;

  start(experiment: Experiment): void {
    this.reset();
    this.status = 'running';
    this.redraws = setInterval(() => this.publish(), REDRAW_MS);
    const cores = Math.min(navigator.hardwareConcurrency - 1, MOST_WORKERS, experiment.seeds);
    const parts = Math.floor(cores) > 1 ? Math.floor(cores) : 1;
    this.workers = Array.from({ length: parts }, (_, part) => {
      // eslint-disable-next-line svelte/prefer-svelte-reactivity -- the bundler looks for this form
      const worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
      worker.onmessage = ({ data }: MessageEvent<WorkerReply>) => this.receive(data);
      worker.onerror = () => this.stop('failed');
      worker.postMessage({ experiment, part, parts } satisfies WorkerRequest);
      return worker;
    });
  }

  /** The runs that have finished stay. */
  cancel(): void {
    this.stop('cancelled');
  }

  reset(): void {
    this.arrived = [];
    this.stop('idle');
    this.plan = this.refusal = undefined;
  }

  private receive(reply: WorkerReply): void {
    if ('plan' in reply) {
      this.plan ??= reply.plan;
    } else if ('refusal' in reply) {
      this.refusal = reply.refusal;
      this.stop('failed');
    } else if (this.arrived.push(reply.trial) === this.plan?.runs) {
      this.stop('done');
    }
  }

  private publish(): void {
    this.trials = this.arrived.toSorted((a, b) => a.seed - b.seed);
  }

  private stop(status: ExperimentRunner['status']): void {
    for (const worker of this.workers.splice(0)) worker.terminate();
    clearInterval(this.redraws);
    this.publish();
    this.status = status;
  }
}
