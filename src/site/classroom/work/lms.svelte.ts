import { on } from 'svelte/events';
import { Paper, type Syllabus } from '../../../course/classroom/paper';
import { ClassroomError } from '../../../course/classroom/problem';
import { ScormSession, type Report, type ScormApi } from '../../../course/classroom/scorm/session';
import { readStudentId } from '../../../course/classroom/student';

/** An LMS puts its API on a window above the package's, or above the one that opened it. */
function findApi(start: Window | null): ScormApi | undefined {
  for (let frame = start; frame; frame = frame.parent === frame ? null : frame.parent) {
    try {
      const { API } = frame as { API?: ScormApi };
      if (API) return API;
    } catch {
      // This window has another origin, but one above it may not.
    }
  }
  return undefined;
}

interface Connection {
  readonly student: string;
  readonly session: ScormSession;
}

let connection: Promise<Connection> | undefined;
let report: Report | undefined = $state.raw();

export const lastReport = (): Report | undefined => report;

async function open(syllabus: Syllabus): Promise<Connection> {
  const api = findApi(window) ?? findApi(window.top?.opener ?? null);
  if (!api) throw new ClassroomError('scorm.noLms');
  api.LMSInitialize('');
  const student = readStudentId(String(api.LMSGetValue('cmi.core.student_id')));
  const paper = new Paper(syllabus, student);
  const session = await ScormSession.open(api, paper, (latest) => (report = latest));
  on(window, 'pagehide', () => session.finish(performance.now()));
  return { student, session };
}

/** Once for the page's life, since an LMS allows one session for each launch. */
export const connect = (syllabus: Syllabus): Promise<Connection> => (connection ??= open(syllabus));
