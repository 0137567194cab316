<script lang="ts">
  import { untrack } from 'svelte';
  import { asText, NodeValue, type Value } from '../../course/expression/values';
  import type { StepSettings } from '../../course/step-settings';
  import { toBytes } from '../../engine/bytes';
  import Lazy from '../common/Lazy.svelte';
  import { PANEL_NAMES } from '../panels/names';
  import type { Lab } from '../playback/lab.svelte';
  import { CONTROLS } from '../workbench/props';
  import { FIGURE_LOADERS } from './figures/registry';
  import type { LessonSession } from './session.svelte';
  import { loadWorkbench } from './step-lab';

  interface Props {
    session: LessonSession;
    lab: Lab | undefined;
    settings: StepSettings;
    /** The picture is the stage and the figure; the desk is all the rest. */
    part: 'picture' | 'desk' | 'whole';
    /** Whether the solutions of earlier steps must stay out of sight. */
    keepsSecrets: boolean;
  }

  let { session, lab, settings: given, part, keepsSecrets }: Props = $props();

  // The step may change before the next lab is ready, and this one stays as it was until then.
  const settings = untrack(() => given);
  const figureName = untrack(() => session.step?.figure?.name);
  const PICTURE: readonly string[] = ['stage', 'slots', 'viewAs'];
  const load = $derived(part !== 'desk' && figureName && FIGURE_LOADERS[figureName]);
  const named = settings.panels.flatMap((name) => PANEL_NAMES.filter((known) => known === name));
  const panels = $derived(part === 'picture' ? [] : named);
  const controls = $derived(
    CONTROLS.filter((control) => settings.controls.includes(control)).filter(
      (control) => part === 'whole' || PICTURE.includes(control) === (part === 'picture'),
    ),
  );
  const onchange: LessonSession['setInputs'] = (inputs) => session.setInputs(inputs);

  const addressOf = (node: Value): string | undefined => {
    if (node instanceof NodeValue) return node.address;
    if (typeof node === 'number') return `127.0.0.1:${node}`;
    return node === null ? undefined : asText(node);
  };

  untrack(() => {
    if (!lab) return;
    lab.panel = named[0];
    lab.focusedKey = settings.key && toBytes(settings.key);
    lab.selected = addressOf(settings.select);
    lab.viewAs = addressOf(settings.viewAs);
  });
</script>

{#snippet figure()}
  {#if load}<Lazy {load} props={{ lab, inputs: session.inputs, onchange }} />{/if}
{/snippet}

{#if !lab || (controls.length === 0 && panels.length === 0)}
  {#if load}<div class="lab-card alone">{@render figure()}</div>{/if}
{:else}
  <Lazy
    load={loadWorkbench}
    props={{
      lab,
      panels,
      controls,
      nodeActions: settings.actions,
      readonly: session.isReplayingCause,
      hideSetup: !settings.history || (keepsSecrets && session.showsSolutions),
      figure: load ? figure : undefined,
    }}
  />
{/if}

<style>
  .alone {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: safe center;
    height: 100%;
    padding: clamp(12px, 3cqw, 36px);
    overflow-y: auto;
  }
</style>
