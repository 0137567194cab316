/** Assignments come from links and submissions from students, so all of it is bounded. */
export const CLASSROOM_LIMITS = {
  assignmentCharacters: 500_000,
  lessons: 60,
  questions: 300,
  points: 1000,
  titleCharacters: 120,
  idCharacters: 255,
  /** Of one submission, unpacked. */
  fileBytes: 1_000_000,
  /** Of a zip, packed or unpacked. */
  zipBytes: 100_000_000,
  zipEntries: 2000,
  gradebookBytes: 10_000_000,
  /** Simulation steps for replaying one lesson of one student. */
  replaySteps: 1_000_000,
  /** One step can be costly, as `lab fill` is, so a clock backs up the count of steps. */
  replaySeconds: 30,
  /** SCORM 1.2's size for `cmi.suspend_data`. */
  suspendCharacters: 4096,
} as const;
