import { readAssignment } from '../course/classroom/assignment';
import CLASSROOM_EN from '../course/classroom/messages.en';
import type { Syllabus } from '../course/classroom/paper';
import { explain, problemOf, type Problem } from '../course/classroom/problem';
import { openSyllabus } from '../course/classroom/syllabus';
import { PROBLEMS_EN } from '../course/problems/en';
import { LabError } from '../engine/lab-error';
import { describeError } from '../run/errors/describe';
import { ERRORS_EN } from '../run/errors/en';
import { displayName, readInput } from './io';
import { CommandError } from './exit';

const SENTENCES = { ...ERRORS_EN, ...PROBLEMS_EN, ...CLASSROOM_EN };

export const describeProblem = (problem: Problem): string =>
  explain(problem, (code, details) => describeError(SENTENCES, code, details));

/** Turns a refusal into `WHAT: cause`, which ends the command. */
export async function blaming<Result>(what: string, work: () => Promise<Result>): Promise<Result> {
  try {
    return await work();
  } catch (thrown) {
    if (!(thrown instanceof LabError)) throw thrown;
    throw new CommandError(`${displayName(what)}: ${describeProblem(problemOf(thrown))}`);
  }
}

export const readSyllabus = (file: string): Promise<Syllabus> =>
  blaming(file, async () => openSyllabus(readAssignment(await readInput(file)), 'en'));
