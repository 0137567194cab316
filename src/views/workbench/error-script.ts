import type { Run } from '../../run/run';
import { formatLabFile } from '../../run/script/lab-file';
import { downloadFile } from '../common/download';

/** After an error in the lab itself: the file that repeats the run. */
export function saveErrorScript(run: Run): void {
  downloadFile('cluster-lab-error.lab', formatLabFile(run.script, run.world.seed));
}
