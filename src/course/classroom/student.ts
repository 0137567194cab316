import { CLASSROOM_LIMITS } from './limits';
import { ClassroomError } from './problem';

// A Japanese keyboard's hyphen key gives ー or −, which NFKC leaves as they are.
const tidy = (typed: string): string =>
  typed
    .normalize('NFKC')
    .replace(/[\s\p{Cc}\p{Cf}]/gu, '')
    .replace(/[‐-―−]|(?<=\w)ー/g, '-');

/** Two IDs are one student's if this is the same for both. */
export const foldId = (typed: string): string => tidy(typed).toUpperCase().toLowerCase();

/** The ID as it is shown and handed in. Throws `ClassroomError`. */
export function readStudentId(typed: string): string {
  const [id, limit] = [tidy(typed), CLASSROOM_LIMITS.idCharacters];
  if (id === '') throw new ClassroomError('student.empty');
  if (id.length > limit) throw new ClassroomError('student.tooLong', { limit });
  return id;
}
