<script lang="ts">
  import { greatest, max } from 'd3-array';
  import { TERMINAL } from '../../../run/jobs';
  import ExportButtons from '../../export/ExportButtons.svelte';
  import Rich from '../../i18n/Rich.svelte';
  import type { Lab } from '../../playback/lab.svelte';
  import { appClientsOf } from '../../stage/clients';
  import { formatClock } from '../../timeline/marks';
  import NodeSelect from '../frame/NodeSelect.svelte';
  import PanelFrame from '../frame/PanelFrame.svelte';
  import Scroller from '../frame/Scroller.svelte';
  import ChartDrawing from './ChartDrawing.svelte';
  import {
    activeStates,
    definitionOf,
    formatTrigger,
    formatValue,
    lastTransition,
  } from './definition';
  import { layOutChart, type ChartLayout } from './layout';
  import { useChartText } from './messages';
  import { changedUs, machinesOf, type Instance } from './subjects';
  import TransitionTable from './TransitionTable.svelte';

  let { lab }: { lab: Lab } = $props();
  const t = useChartText();

  // Any smaller and the labels can't be read, so the chart scrolls instead.
  const [LEAST_SCALE, MOST_SCALE] = [0.85, 1.3];
  let room = $state({ width: 0, height: 0 });
  let sheet: HTMLElement | undefined = $state();
  let wantedName: string | undefined = $state();
  let wantedKey: Instance['key'] = $state();
  let isTable = $state(false);

  // It follows the node picked on the stage, until a client is chosen here.
  let wanted = $derived(lab.selected);
  const clients = $derived([
    { endpoint: TERMINAL, name: 'redis-cli' },
    ...appClientsOf(lab.run.state),
  ]);
  const subjects = $derived([
    ...lab.roster.nodes.keys(),
    ...clients.map(({ endpoint }) => endpoint),
  ]);
  const subject = $derived(subjects.find((other) => other === wanted) ?? subjects[0] ?? TERMINAL);

  const machines = $derived(machinesOf(lab.run.state, subject));
  const running = $derived(
    machines.find(({ name }) => name === wantedName) ??
      greatest(machines, ({ instances }) => max(instances, changedUs) ?? -Infinity),
  );
  const instances = $derived(running?.instances ?? []);
  const instance = $derived(
    (wantedName && instances.find(({ key }) => key === wantedKey)) ||
      greatest(instances, changedUs),
  );
  const chart = $derived(instance?.chart);

  const machine = $derived(running?.machine);
  const definition = $derived(machine && definitionOf(machine));
  const layouts = $derived(
    definition ? [layOutChart(definition, 'TB'), layOutChart(definition, 'LR')] : [],
  );
  const fitOf = ({ width, height }: ChartLayout): number =>
    Math.min((room.width - 16) / width, (room.height - 4) / height);
  // Where neither fits, scrolling down is easier than scrolling sideways.
  const layout = $derived(greatest(layouts, (other) => Math.max(LEAST_SCALE, fitOf(other))));
  const taken = $derived(definition && chart && lastTransition(definition, chart));
  const active = $derived(machine && chart ? activeStates(machine.id, chart.value) : []);

  const keyName = (key: Instance['key']): string =>
    typeof key === 'string' ? lab.chip(key).label : `${key}`;
  const title = $derived(
    running
      ? t(`machine.${running.name}`) +
          (instance?.key === undefined ? '' : ` (${keyName(instance.key)})`)
      : '',
  );
  const context = $derived(
    Object.entries(chart?.context ?? {})
      .filter(([, value]) => value !== undefined)
      .map(([name, value]) => `${name}=${lab.chip(String(value)).label}`)
      .join(' '),
  );

  function choose(endpoint: string | undefined): void {
    if (lab.roster.nodes.has(endpoint ?? '')) lab.selected = endpoint;
    wanted = endpoint;
  }
</script>

<PanelFrame>
  {#snippet bar()}
    <NodeSelect {lab} label={t('subject')} bind:value={() => subject, choose}>
      {#each clients as { endpoint, name } (endpoint)}<option value={endpoint}>
          {name}
        </option>{/each}
    </NodeSelect>
    {#if machines.length > 1}
      <select class="lab-field small" aria-label={t('machine')} bind:value={wantedName}>
        <option value={undefined}>{t('latest')}</option>
        {#each machines as { name } (name)}<option value={name}>
            {t(`machine.${name}`)}
          </option>{/each}
      </select>
    {/if}
    {#if wantedName && instance?.key !== undefined}
      <select
        class="lab-field small"
        aria-label={t('instance')}
        bind:value={() => instance.key, (key) => (wantedKey = key)}
      >
        {#each instances as { key } (key)}<option value={key}>{keyName(key)}</option>{/each}
      </select>
    {/if}
    <label><input type="checkbox" bind:checked={isTable} /> {t('asTable')}</label>
    {#if !isTable}
      <ExportButtons picture="statechart" find={() => sheet?.querySelectorAll('svg') ?? []} />
    {/if}
  {/snippet}
  <p class="standing">
    <strong>{title}:</strong>
    {#if !chart}
      {t('noInstance')}
    {:else}
      <Rich
        parts={t.rich(taken ? 'inAfter' : 'in', {
          state: formatValue(chart.value),
          event: taken ? formatTrigger(taken) : '',
        })}
      />
      {#if chart.last?.atUs !== undefined}<span class="lab-muted">
          ({formatClock(chart.last.atUs)})
        </span>{/if}
      {#each chart.timers ?? [] as { eventType, dueUs } (eventType)}
        <span class="timer lab-muted">
          · {t('timer', {
            delay: eventType.split('.')[2] ?? '',
            time: formatClock(Math.max(0, dueUs - lab.nowUs), 1),
          })}
        </span>
      {/each}
      {#if context}<code class="lab-muted">· {context}</code>{/if}
    {/if}
  </p>
  <div
    class="sheet"
    bind:this={sheet}
    bind:offsetWidth={room.width}
    bind:offsetHeight={room.height}
  >
    <Scroller label={title}>
      {#if definition && isTable}
        <TransitionTable {definition} {taken} />
      {:else if layout && room.width > 0}
        {const scale = $derived(Math.max(LEAST_SCALE, Math.min(MOST_SCALE, fitOf(layout))))}
        <ChartDrawing {layout} {scale} label={t('drawing', { title })} {active} {taken} />
      {/if}
    </Scroller>
  </div>
</PanelFrame>

<style>
  select {
    max-width: 12em;
  }

  label {
    margin-right: auto;
  }

  .standing {
    margin: 0;
    padding: 0 12px 6px;
    border-bottom: 1px solid var(--lab-line);
    font-size: 12.5px;
    line-height: 1.4;
    overflow-wrap: anywhere;
  }

  .timer {
    margin-right: 0.3em;
    white-space: nowrap;
    display: inline-block;
  }

  .sheet {
    display: flex;
    flex: 1;
    min-height: 80px;
  }
</style>
