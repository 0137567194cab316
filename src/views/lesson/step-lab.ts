// A step with only text or a figure needs neither the engine nor the workbench.
import { engineUnavailable } from '../../course/rehearsal';
import type { Lab, Scene } from '../playback/lab.svelte';

export const loadWorkbench = (): Promise<typeof import('../workbench/Workbench.svelte')> =>
  import('../workbench/Workbench.svelte');

export async function openLab(scene: Scene): Promise<Lab> {
  const loading = Promise.all([import('../playback/lab.svelte'), loadWorkbench()]);
  const [playback] = await loading.catch(engineUnavailable);
  return playback.Lab.open(scene);
}
