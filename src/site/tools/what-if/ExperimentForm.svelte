<script lang="ts">
  import { parseSetting } from '../../../analysis/import/settings';
  import { FAULTS, NUMBER_RANGES, SCOPES } from '../../../analysis/what-if/experiment';
  import { useProblemText, useToolsText, type Problem } from '../messages';
  import { attempt } from '../subject.svelte';
  import { choices, runner } from './experiment.svelte';

  const COMPARISONS = new Map([
    ['cluster-node-timeout', ['5000', '15000']],
    ['min-replicas-to-write', ['0', '1']],
    ['cluster-require-full-coverage', ['yes', 'no']],
    ['cluster-replica-validity-factor', ['10', '0']],
  ]);
  const NUMBERS = ['seeds', 'writesPerSecond', 'latencyMs'] as const;

  let { setup }: { setup: string } = $props();
  const t = useToolsText();
  const problemText = useProblemText();
  let badSetting: Problem | undefined = $state();
  const problem = $derived(badSetting ?? runner.refusal);
  const isRunning = $derived(runner.status === 'running');
  const progress = $derived({ done: runner.trials.length, count: runner.plan?.runs ?? 0 });

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    if (isRunning) return runner.cancel();
    const { setting, values, ...rest } = $state.snapshot(choices);
    const { value: variants, error } = attempt(() =>
      setting ? values.map((value) => parseSetting(`${setting}=${value}`)) : [{}],
    );
    badSetting = error;
    if (variants) runner.start({ ...rest, setup, variants });
  }

  function compare(setting: string): void {
    Object.assign(choices, { setting, values: COMPARISONS.get(setting) ?? [] });
  }
</script>

<form class="lab-card tools-card" onsubmit={submit}>
  <div class="fields">
    <fieldset>
      <legend>{t('whatIf.lose')}</legend>
      <div class="tools-row">
        {#each SCOPES as scope (scope)}
          <label class="tools-check">
            <input type="checkbox" value={scope} bind:group={choices.scopes} />
            {t(`scope.${scope}`)}
          </label>
        {/each}
      </div>
    </fieldset>
    <label class="field">
      {t('whatIf.fault')}
      <select class="lab-field" bind:value={choices.fault}>
        {#each FAULTS as fault (fault)}<option value={fault}>{t(`fault.${fault}`)}</option>{/each}
      </select>
    </label>
    {#each NUMBERS as name (name)}
      <label class="field short">
        {t(`whatIf.${name}`)}
        <input
          class="lab-field"
          type="number"
          required
          min={NUMBER_RANGES[name].least}
          max={NUMBER_RANGES[name].most}
          step={name === 'latencyMs' ? 'any' : 1}
          bind:value={choices[name]}
        />
      </label>
    {/each}
  </div>
  <div class="fields">
    <label class="field">
      {t('whatIf.compare')}
      <select class="lab-field" bind:value={() => choices.setting, compare}>
        <option value="">{t('whatIf.noComparison')}</option>
        {#each COMPARISONS.keys() as name (name)}<option>{name}</option>{/each}
      </select>
    </label>
    {#each choices.values.keys() as index (index)}
      <label class="field short">
        {t('whatIf.value', { letter: 'AB'.charAt(index) })}
        <input class="lab-field" required bind:value={choices.values[index]} />
      </label>
    {/each}
    <button class={['lab-button', { primary: !isRunning }]} formnovalidate={isRunning}>
      {t(isRunning ? 'whatIf.cancel' : 'whatIf.run')}
    </button>
    <div class="progress tools-row lab-muted">
      {#if isRunning}
        <progress value={progress.done} max={progress.count || 1} aria-label={t('whatIf.running')}
        ></progress>
        {t('whatIf.progress', progress)}
      {/if}
      <span role="status">
        {#if runner.status === 'done' || runner.status === 'cancelled'}
          {t(`whatIf.${runner.status}`, progress)}
        {/if}
      </span>
    </div>
  </div>
  {#if problem || runner.status === 'failed'}
    <p class="tools-problem" role="alert">{problem ? problemText(problem) : t('whatIf.failed')}</p>
  {/if}
</form>

<style>
  .fields {
    display: flex;
    flex-wrap: wrap;
    align-items: end;
    gap: 12px 18px;
  }

  fieldset {
    margin: 0;
    padding: 0;
    border: 0;
  }

  fieldset .tools-row {
    column-gap: 16px;
    min-height: 38px;
  }

  legend,
  .field {
    display: grid;
    gap: 4px;
    max-width: 100%;
    padding: 0;
    font-size: 13px;
    font-weight: 600;
  }

  .lab-field {
    min-width: 0;
    font-weight: 400;
  }

  .short input {
    width: 130px;
  }

  .progress {
    flex: 1;
    min-width: 220px;
    min-height: 38px;
    font-size: 14px;
    font-variant-numeric: tabular-nums;
  }

  progress {
    flex: 1;
  }
</style>
