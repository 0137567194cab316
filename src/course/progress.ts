import * as v from 'valibot';
import { LabError } from '../engine/lab-error';
import { isNewer, parseJson, readKept, type SetAside, type Store } from './store';
import { ANSWER, COUNT, LESSON_WORK } from './work';

const PROGRESS_FORMAT = 1;
export const MOST_PROGRESS_CHARACTERS = 5_000_000;

const format = v.literal(PROGRESS_FORMAT);

const LESSON_RECORD = v.object({
  format,
  work: LESSON_WORK,
  /** Steps done and questions answered, out of `parts`, so that the map needn't load lessons. */
  done: COUNT,
  parts: COUNT,
  /** It stays when the lesson is started again. */
  wasFinished: v.boolean(),
  savedAtMs: COUNT,
});

/** By `lesson/question`: true while it is missed, and false once it has been put right. */
const REVIEW_RECORD = v.object({ format, missed: v.record(v.string(), v.boolean()) });

const EXAM_RECORD = v.object({
  format,
  seed: COUNT,
  /** By `lesson/question`. */
  answers: v.record(v.string(), v.object({ answer: ANSWER, isRight: v.boolean() })),
  best: v.optional(v.object({ score: COUNT, max: COUNT })),
});

const EXPORT = v.object({
  kind: v.literal('cluster-lab progress'),
  format,
  lessons: v.record(v.pipe(v.string(), v.regex(/^[\w-]{1,80}$/)), LESSON_RECORD),
  review: v.optional(REVIEW_RECORD),
  exam: v.optional(EXAM_RECORD),
});

export type LessonRecord = v.InferOutput<typeof LESSON_RECORD>;
export type ExamRecord = Omit<v.InferOutput<typeof EXAM_RECORD>, 'format'>;

/** A learner's progress. Each change reads the store afresh, as other tabs write to it too. */
export class Progress {
  constructor(
    private readonly store: Store,
    private readonly onSetAside: (aside: SetAside) => void,
  ) {}

  lesson(name: string): LessonRecord | undefined {
    return this.read(`lesson:${name}`, LESSON_RECORD);
  }

  /** `change` gets the stored record, and returns the new one or undefined to leave it. */
  updateLesson(
    name: string,
    change: (stored: LessonRecord | undefined) => Omit<LessonRecord, 'format'> | undefined,
  ): void {
    const record = change(this.lesson(name));
    if (record) this.write(`lesson:${name}`, record);
  }

  /** Questions whose last first attempt was wrong, as `lesson/question`. */
  missed(): string[] {
    return Object.entries(this.review()).flatMap(([id, isMissed]) => (isMissed ? [id] : []));
  }

  noteAnswer(lesson: string, question: string, isRight: boolean): void {
    const [missed, id] = [this.review(), `${lesson}/${question}`];
    if (!isRight || id in missed) this.write('review', { missed: { ...missed, [id]: !isRight } });
  }

  exam(): ExamRecord | undefined {
    return this.read('exam', EXAM_RECORD);
  }

  saveExam(exam: ExamRecord): void {
    this.write('exam', exam);
  }

  export(names: readonly string[]): string {
    const lessons = Object.fromEntries(names.map((name) => [name, this.lesson(name)]));
    const [review, exam] = [this.read('review', REVIEW_RECORD), this.exam()];
    const file = { kind: 'cluster-lab progress', format: PROGRESS_FORMAT, lessons, review, exam };
    return `${JSON.stringify(file, undefined, 1)}\n`;
  }

  /** Keeps whichever side has got further in each lesson. Returns how many the file has. */
  import(text: string): number {
    const limit = MOST_PROGRESS_CHARACTERS;
    if (text.length > limit) throw new LabError('progress.tooLarge', { limit });
    const data = parseJson(text.trim());
    const file = v.safeParse(EXPORT, data);
    if (!file.success) throw new LabError(isNewer(data) ? 'progress.newer' : 'progress.corrupt');
    const { lessons, review, exam } = file.output;
    for (const [name, theirs] of Object.entries(lessons)) {
      this.updateLesson(name, (ours) => ({
        ...(ours && ours.done >= theirs.done ? ours : theirs),
        wasFinished: theirs.wasFinished || (ours?.wasFinished ?? false),
      }));
    }
    if (review) this.write('review', { missed: { ...review.missed, ...this.review() } });
    const ours = this.exam();
    if (exam && (!ours || (exam.best?.score ?? 0) > (ours.best?.score ?? 0))) this.saveExam(exam);
    return Object.keys(lessons).length;
  }

  private review(): Record<string, boolean> {
    return this.read('review', REVIEW_RECORD)?.missed ?? {};
  }

  private write(key: string, record: object): void {
    this.store.set(key, JSON.stringify({ ...record, format: PROGRESS_FORMAT }));
  }

  private read<Schema extends v.GenericSchema>(
    key: string,
    schema: Schema,
  ): v.InferOutput<Schema> | undefined {
    return readKept(this.store, key, schema, this.onSetAside);
  }
}
