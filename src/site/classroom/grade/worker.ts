import type { Collected } from '../../../course/classroom/collect';
import { gradeFile } from '../../../course/classroom/grading';
import type { Syllabus } from '../../../course/classroom/paper';

export interface GradeRequest {
  readonly syllabus: Syllabus;
  readonly collected: Collected;
}

addEventListener('message', async ({ data }: MessageEvent<GradeRequest>) =>
  postMessage(await gradeFile(data.syllabus, data.collected, () => performance.now())),
);
