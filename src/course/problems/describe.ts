import { describeError } from '../../run/errors/describe';
import { ERRORS_EN } from '../../run/errors/en';
import type { LessonError } from '../lesson-error';
import { PROBLEMS_EN } from './en';

/** `file:line: cause`, in English, for the command line and the build. */
export const describeLessonError = ({ place, code, details }: LessonError): string =>
  `${place.file}:${place.line}: ${describeError({ ...ERRORS_EN, ...PROBLEMS_EN }, code, details)}`;
