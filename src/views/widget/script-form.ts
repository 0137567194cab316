import { ScriptError } from '../../run/errors/script-error';
import type { Scene } from '../../run/scene';
import { SCENE_NAMES, SCENES } from '../../run/scenes';
import { readLabFile } from '../../run/script/lab-file';
import { PANEL_NAMES } from '../panels/names';
import { Lab } from '../playback/lab.svelte';
import { inSlices } from '../playback/slices';
import type { Control } from '../workbench/props';
import Workbench from '../workbench/Workbench.svelte';
import { formOf } from './attributes';
import { formWith, type Form, type WidgetRequest } from './form';
import { dedent, fetchSource, isOn, oneOf, readSeed } from './options';

const CONTROLS: Record<string, readonly Control[]> = {
  full: ['stage', 'slots', 'playback', 'terminal'],
  stage: ['stage', 'slots', 'playback'],
  terminal: ['terminal'],
};

/** Minutes of a small cluster's time. A mistake after that shows in the terminal when it is played. */
const MOST_TRIED_STEPS = 30_000;

/** Undefined if the widget names a scene, or nothing at all. */
async function ownScene({ attributes, fallback }: WidgetRequest): Promise<Scene | undefined> {
  const { scene, setup, script, src } = attributes;
  if (scene !== undefined) return undefined;
  const text = src === undefined ? (script ?? fallback) : await fetchSource(src);
  if (text === undefined && setup === undefined) return undefined;
  return { ...readLabFile(dedent(text ?? '')), setup };
}

/** Throws for a line that the lab refuses, so that an author needn't sit through it to find out. */
async function tryOut(lab: Lab): Promise<void> {
  let steps = 0;
  try {
    await inSlices(
      () => steps++ < MOST_TRIED_STEPS && !lab.run.finish(1),
      () => true,
    );
  } catch (thrown) {
    // A script may well end on a command that blocks.
    if (!(thrown instanceof ScriptError && thrown.code.includes('silentWait'))) throw thrown;
  }
  lab.seek(lab.origin);
}

export async function open(request: WidgetRequest): Promise<Form> {
  const { attributes } = request;
  const view = formOf(attributes);
  const names = attributes.panels?.match(/[^\s,]+/g) ?? [];
  const panels = [...new Set(names.map((name) => oneOf('panels', name, PANEL_NAMES)))];
  const own = await ownScene(request);
  const scene = own ?? SCENES[oneOf('scene', attributes.scene ?? 'cluster', SCENE_NAMES)];
  const lab = await Lab.open({ ...scene, seed: readSeed(attributes) ?? scene.seed });
  if (own) await tryOut(lab);
  lab.panel = panels[0];
  // A terminal alone has no Play button.
  if (view === 'terminal') await lab.settle();
  else if (isOn(attributes.autoplay) && !matchMedia('(prefers-reduced-motion)').matches) lab.play();

  const readonly = isOn(attributes.readonly);
  return {
    ...formWith(Workbench, { lab, panels, controls: CONTROLS[view], readonly }),
    link: async () => (await import('../../run/sandbox-link')).sandboxLink(lab.scene, lab.panel),
    dispose: () => lab.dispose(),
  };
}
