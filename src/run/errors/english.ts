import type { ErrorDetails } from '../../engine/lab-error';
import { describeError } from './describe';
import { ERRORS_EN } from './en';

export const inEnglish = (code: string, details: ErrorDetails): string =>
  describeError(ERRORS_EN, code, details);
