import { formatAssignment, readAssignment } from '../../course/classroom/assignment';
import type { Assignment } from '../../course/classroom/assignment';
import { decodeLink, encodeLink } from '../../run/link-codec';

/** The link holds the YAML itself, which names its own format. Throws `LabError`. */
export const assignmentHash = (assignment: Assignment, page: 'work' | 'lms' = 'work'): string =>
  `#/classroom/${page}?a=${encodeLink(formatAssignment(assignment))}`;

/** Takes a whole link, or what follows its `a=`. Throws `LabError`. */
export const readAssignmentLink = (link: string): Assignment =>
  readAssignment(decodeLink(link.replace(/^.*?[?&]a=/s, '')));

/** For a download: the words, without what a file system refuses. */
export const fileName = (words: readonly string[], extension: string): string =>
  `${words
    .join('-')
    .replace(/[^\p{L}\p{N}@_-]+/gu, '-')
    .slice(0, 100)}.${extension}`;
