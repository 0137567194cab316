import * as v from 'valibot';
import { QUESTIONS, type Assignment } from '../../course/classroom/assignment';
import { readKept } from '../../course/store';
import { storage } from '../frame/storage';
import { reportSetAside } from '../lesson/progress';

const KEY = 'class:draft';
const names = v.array(v.string());

// Not the YAML, since a draft may still lack its title or its lessons.
const DRAFT = v.object({
  format: v.literal(1),
  assignment: v.object({
    title: v.string(),
    lessons: names,
    files: v.array(v.object({ name: v.string(), text: v.string() })),
    questions: names,
    draw: v.optional(v.number()),
    points: v.record(v.string(), v.number()),
    hints: v.boolean(),
    showMe: v.boolean(),
  }),
});

export const BLANK: Assignment = {
  title: '',
  lessons: [],
  files: [],
  questions: [],
  points: {},
  hints: true,
  showMe: false,
};

const stored = (): Assignment => readKept(storage, KEY, DRAFT, reportSetAside)?.assignment ?? BLANK;

/** The instructor's assignment, which the pages for assigning, grading and printing share. */
class Desk {
  draft: Assignment = $state.raw(stored());

  constructor() {
    storage.watch(KEY, () => (this.draft = stored()));
  }

  get isReady(): boolean {
    const { title, lessons, files, questions } = this.draft;
    return title.trim() !== '' && lessons.length + files.length + questions.length > 0;
  }

  replace(assignment: Assignment): void {
    this.draft = assignment;
    storage.set(KEY, JSON.stringify({ format: 1, assignment }));
  }

  /** Points go when their part does. */
  change(change: Partial<Assignment>): void {
    const next = { ...this.draft, ...change };
    const parts = [...next.lessons, ...next.files.map(({ name }) => name)];
    if (next.questions.length > 0) parts.push(QUESTIONS);
    const points = Object.entries(next.points).filter(([name]) => parts.includes(name));
    this.replace({ ...next, points: Object.fromEntries(points) });
  }
}

export const desk = new Desk();
