import { roundScore, type Paper } from '../paper';
import { progressOf, type Keeper, type Workbook } from '../workbook';
import { scoreOnScreen } from './score';
import { resume, suspend } from './suspend';

/** What an LMS offers a SCORM 1.2 package. It answers "true" or "false", as text. */
export interface ScormApi {
  LMSInitialize(nothing: ''): string;
  LMSGetValue(name: string): string;
  LMSSetValue(name: string, value: string): string;
  LMSCommit(nothing: ''): string;
  LMSFinish(nothing: ''): string;
}

export interface Report {
  readonly score: number;
  readonly isComplete: boolean;
  /** Whether the LMS took all of it. */
  readonly isSaved: boolean;
}

/** A commit is a request that blocks the page, so a burst of changes shares one. */
const COMMIT_AFTER_MS = 1000;

const isOk = (answer: unknown): boolean => String(answer) === 'true';

/** HHHH:MM:SS. */
function timespan(ms: number): string {
  const seconds = Math.floor(ms / 1000);
  const fields = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60, seconds % 60];
  return fields.map((field) => String(field).padStart(2, '0')).join(':');
}

/** Keeps a student's workbook in the LMS, and tells it their score and status. */
export class ScormSession implements Keeper {
  private queue = Promise.resolve();
  private isFinished = false;
  private isComplete: boolean;
  private sent = '';
  private commitTimer: ReturnType<typeof setTimeout> | undefined;

  private constructor(
    private readonly api: ScormApi,
    private readonly paper: Paper,
    private workbook: Workbook,
    private readonly onReport: (report: Report) => void,
  ) {
    this.isComplete = /^(completed|passed|failed)$/.test(api.LMSGetValue('cmi.core.lesson_status'));
  }

  /** The API must have been initialised. Throws `ClassroomError` if its data can't be read. */
  static async open(
    api: ScormApi,
    paper: Paper,
    onReport: (report: Report) => void,
  ): Promise<ScormSession> {
    const workbook = await resume(paper, String(api.LMSGetValue('cmi.suspend_data')));
    const session = new ScormSession(api, paper, workbook, onReport);
    await session.report();
    return session;
  }

  read(): Workbook {
    return this.workbook;
  }

  write(workbook: Workbook, part?: string): void {
    this.workbook = workbook;
    void this.report(part);
  }

  /** The student says that they have finished, whatever is left. */
  complete(): Promise<void> {
    this.isComplete = true;
    return this.report();
  }

  finish(elapsedMs: number): void {
    if (this.isFinished) return;
    this.isFinished = true;
    this.api.LMSSetValue('cmi.core.session_time', timespan(elapsedMs));
    clearTimeout(this.commitTimer);
    this.api.LMSCommit('');
    this.api.LMSFinish('');
  }

  private report(part?: string): Promise<void> {
    const sending = this.queue.then(() => this.send(part));
    // The caller hears of a failure, which must not stop the reports that follow it.
    this.queue = sending.catch(() => undefined);
    return sending;
  }

  private async send(part: string | undefined): Promise<void> {
    const { api, paper, workbook } = this;
    const score = await scoreOnScreen(paper, workbook);
    this.isComplete ||= progressOf(paper, workbook).every(({ done, total }) => done === total);
    const values = {
      'cmi.suspend_data': await suspend(paper, workbook, part),
      // SCORM 1.2 takes a score from 0 to 100, whatever the assignment's points are.
      'cmi.core.score.raw': String(roundScore((100 * score) / (paper.syllabus.max || 1))),
      'cmi.core.score.min': '0',
      'cmi.core.score.max': '100',
      'cmi.core.lesson_status': this.isComplete ? 'completed' : 'incomplete',
      'cmi.core.exit': 'suspend',
    };
    if (this.isFinished || JSON.stringify(values) === this.sent) return;
    const answers = Object.entries(values).map(([name, value]) => api.LMSSetValue(name, value));
    const tell = (isSaved: boolean): void => {
      this.sent = isSaved ? JSON.stringify(values) : '';
      this.onReport({ score, isComplete: this.isComplete, isSaved });
    };
    tell(answers.every(isOk));
    clearTimeout(this.commitTimer);
    const commit = (): void => tell([...answers, api.LMSCommit('')].every(isOk));
    this.commitTimer = setTimeout(commit, COMMIT_AFTER_MS);
  }
}
