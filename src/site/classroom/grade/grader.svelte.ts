import { collect, collectText, isClutter, ZIP_TOO_LARGE } from '../../../course/classroom/collect';
import type { Collected } from '../../../course/classroom/collect';
import type { Gradebook } from '../../../course/classroom/gradebook';
import { settleDuplicates, type Result } from '../../../course/classroom/grading';
import { CLASSROOM_LIMITS } from '../../../course/classroom/limits';
import type { Syllabus } from '../../../course/classroom/paper';
import { problem } from '../../../course/classroom/problem';
import type { GradeRequest } from './worker';

const MOST_WORKERS = 4;

async function collectFile(file: File): Promise<Collected[]> {
  if (file.size > CLASSROOM_LIMITS.zipBytes) return [{ file: file.name, problem: ZIP_TOO_LARGE }];
  try {
    return collect(file.name, new Uint8Array(await file.arrayBuffer()));
  } catch (thrown) {
    const missing = problem('file.missing', { message: (thrown as Error).message });
    return [{ file: file.name, problem: missing }];
  }
}

/** Grades one assignment's files in workers. Its fields are reactive. */
export class Grader {
  files: readonly Collected[] = $state.raw([]);
  gradebook: Gradebook | undefined = $state.raw();
  isStopped = $state(false);
  /** By file, so that the order doesn't depend on which worker was faster. */
  private graded: Readonly<Record<number, Result>> = $state.raw({});
  private jobs: { worker: Worker; index: number }[] = [];

  readonly results: readonly Result[] = $derived(settleDuplicates(Object.values(this.graded)));
  readonly isDone: boolean = $derived(this.results.length === this.files.length);

  constructor(readonly syllabus: Syllabus) {}

  async addFiles(files: readonly File[]): Promise<void> {
    for (const file of files) if (!isClutter(file.name)) this.add(await collectFile(file));
  }

  addText(name: string, text: string): void {
    this.add(collectText(name, text));
  }

  add(files: readonly Collected[]): void {
    this.files = [...this.files, ...files];
    this.resume();
  }

  resume(): void {
    this.isStopped = false;
    const most = Math.min(navigator.hardwareConcurrency || 1, MOST_WORKERS);
    while (this.jobs.length < most && this.assign());
  }

  /** What has been graded stays. */
  stop(): void {
    for (const { worker } of this.jobs.splice(0)) worker.terminate();
    this.isStopped = true;
  }

  clear(): void {
    this.stop();
    [this.files, this.graded] = [[], {}];
  }

  /** Gives the next waiting file to an idle worker, or a new one. False if none is waiting. */
  private assign(idle?: Worker): boolean {
    const isTaken = (at: number): boolean => this.jobs.some((job) => job.index === at);
    const index = this.files.findIndex((_, at) => !(at in this.graded) && !isTaken(at));
    const collected = this.files[index];
    if (!collected) return false;
    // eslint-disable-next-line svelte/prefer-svelte-reactivity -- the bundler looks for this form
    const worker = idle ?? new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
    const settle = (result: Result, reusable?: Worker): void => {
      this.jobs = this.jobs.filter((job) => job.worker !== worker);
      this.graded = { ...this.graded, [index]: result };
      if (!this.assign(reusable) || !reusable) worker.terminate();
    };
    worker.onmessage = ({ data }: MessageEvent<Result>) => settle(data, worker);
    worker.onerror = ({ message = 'worker' }) => {
      const student = 'submission' in collected ? collected.submission.student : '';
      settle({ file: collected.file, student, problems: [problem('internal', { message })] });
    };
    this.jobs.push({ worker, index });
    worker.postMessage({ syllabus: this.syllabus, collected } satisfies GradeRequest);
    return true;
  }
}

let latest: Grader | undefined;

/** Grades outlast a visit to another page. If the points have changed, the files are graded anew. */
export function graderFor(syllabus: Syllabus): Grader {
  const termsOf = ({ key, parts }: Syllabus): string => JSON.stringify([key, parts]);
  if (latest && termsOf(latest.syllabus) === termsOf(syllabus)) return latest;
  const before = latest;
  before?.stop();
  latest = new Grader(syllabus);
  latest.gradebook = before?.gradebook;
  latest.add(before?.files ?? []);
  return latest;
}
