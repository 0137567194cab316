<script lang="ts">
  import { LIMITS } from '../../../engine/limits';
  import type { Scene } from '../../../run/scene';
  import { LARGEST_SEED } from '../../../run/script/lab-file';
  import { useDialogText } from './messages';
  import { planCluster, USUAL_SHAPE } from './shape';

  let { onbuild }: { onbuild: (scene: Scene) => void } = $props();
  const t = useDialogText();

  const NUMBERS = {
    masters: { min: 1, max: LIMITS.nodes },
    emptyMasters: { min: 0, max: LIMITS.nodes },
    keys: { min: 0, max: LIMITS.keys },
    nodeTimeoutMs: { min: 500, max: 600_000 },
    latencyMs: { min: 0, max: LIMITS.latencyMs, step: 0.001 },
  };
  type Field = keyof typeof NUMBERS;

  const shape = $state({ ...USUAL_SHAPE });
  let seed = $state(1);

  const isInRange = (name: Field): boolean =>
    shape[name] !== null && shape[name] >= NUMBERS[name].min && shape[name] <= NUMBERS[name].max;
  const plan = $derived(
    (Object.keys(NUMBERS) as Field[]).every(isInRange) ? planCluster(shape) : undefined,
  );

  function onsubmit(event: SubmitEvent): void {
    event.preventDefault();
    if (plan && 'setup' in plan) onbuild({ setup: plan.setup, seed });
  }
</script>

{#snippet number(name: Field)}
  <label>
    {t(`shape.${name}`)}
    <input class="lab-field" type="number" required {...NUMBERS[name]} bind:value={shape[name]} />
  </label>
{/snippet}

<form {onsubmit}>
  <div class="fields">
    {@render number('masters')}
    <label>
      {t('shape.replicas')}
      <input class="lab-field" required bind:value={shape.replicas} />
    </label>
    {@render number('emptyMasters')}
    {@render number('keys')}
    {@render number('nodeTimeoutMs')}
    {@render number('latencyMs')}
    <label>
      {t('shape.seed')}
      <input
        class="lab-field"
        type="number"
        required
        min="0"
        max={LARGEST_SEED}
        bind:value={seed}
      />
    </label>
  </div>
  <label class="check">
    <input type="checkbox" bind:checked={shape.needsFullCoverage} />
    {t('shape.needsFullCoverage')}
  </label>
  <div class="plan" role="status">
    {#if plan && 'problem' in plan}
      <p>{t(`shape.${plan.problem}`, { count: plan.nodes, limit: LIMITS.nodes })}</p>
    {:else if plan}
      <pre>{plan.setup}</pre>
    {/if}
  </div>
  <button class="lab-button primary">{t('shape.build')}</button>
</form>

<style>
  form {
    display: grid;
    justify-items: start;
    gap: 14px;
  }

  .fields {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(210px, 45%), 1fr));
    align-items: end;
    gap: 12px;
    width: 100%;
  }

  label {
    display: grid;
    gap: 3px;
    font-size: 13px;
  }

  .lab-field {
    width: 100%;
  }

  .check {
    display: flex;
    align-items: center;
    gap: 6px;
  }

  .plan {
    width: 100%;
    min-height: 44px;
    padding: 12px 14px;
    border-radius: var(--lab-radius-small);
    background: var(--lab-sunken);
  }

  pre,
  p {
    margin: 0;
    overflow-wrap: anywhere;
    white-space: pre-wrap;
  }

  p {
    color: var(--lab-danger);
  }
</style>
