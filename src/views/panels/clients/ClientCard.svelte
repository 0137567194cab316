<script lang="ts">
  import { TROUBLES, type AppClient } from '../../../clients/app/state';
  import { toText } from '../../../engine/bytes';
  import { LIMITS } from '../../../engine/limits';
  import { clientOutages, outageUs } from '../../../run/observe/outages';
  import Rich from '../../i18n/Rich.svelte';
  import type { Lab } from '../../playback/lab.svelte';
  import { useClientsText } from './messages';
  import SlotCache from './SlotCache.svelte';

  let { lab, client }: { lab: Lab; client: AppClient } = $props();
  const t = useClientsText();
  const WORKLOADS = ['uniform', 'skewed', 'hot-tag'] as const;

  let workload = $state('uniform');
  let rate = $state(100);
  let waits = $state(false);

  const place = $derived(lab.world.network.places.get(client.endpoint));
  const figures = $derived.by(() => {
    const { redirects, errors, ...counts } = client.counters;
    const downUs = outageUs(clientOutages(lab.run.state, client.name), lab.world.nowUs);
    const meanUs = counts.latencyUs / Math.max(1, counts.succeeded + counts.failed);
    const count = (name: string, value: number, isBad = false): [string, string, boolean] => [
      name,
      t.number(value),
      isBad && value > 0,
    ];
    return [
      count(t('requests'), counts.requests),
      count(t('roundTrips'), counts.roundTrips),
      count('MOVED', redirects.MOVED),
      count('ASK', redirects.ASK),
      count(t('slotFetches'), counts.slotFetches),
      count(t('failed'), counts.failed, true),
      [t('meanLatency'), t('ms', { value: meanUs / 1000 }), false],
      [t('slowest'), t('ms', { value: counts.slowestUs / 1000 }), false],
      [t('outage'), t('seconds', { value: downUs / 1e6 }), downUs > 0],
      ...[...errors].map(([kind, value]) => {
        const trouble = TROUBLES.find((known) => known === kind);
        return count(trouble ? t(trouble) : toText(kind), value, true);
      }),
    ] as const;
  });

  async function start(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    const options = `--rate ${rate} --workload ${workload}${waits ? ' --wait 1' : ''}`;
    if (await lab.submit(`lab traffic start ${client.name} ${options}`)) lab.play();
  }
</script>

<section aria-label={client.name}>
  <header>
    <b>{client.name}</b>
    <span class="lab-muted about">
      {t(client.options.kind)}
      {#if place}· <Rich parts={t.rich('beside', { node: lab.chip(place) })} />{/if}
      {#if client.traffic}· {t('sending', { rate: client.traffic.workload.rate })}{/if}
    </span>
    {#if client.traffic}
      <button
        class="lab-button small"
        onclick={() => lab.submit(`lab traffic stop ${client.name}`)}
      >
        {t('stop')}
      </button>
    {/if}
    <button
      class="lab-button small quiet"
      onclick={() => lab.submit(`lab client remove ${client.name}`)}
    >
      {t('remove')}
    </button>
  </header>
  {#if client.options.kind === 'no-cache'}
    <p class="lab-muted">
      <Rich parts={t.rich('noCache', { node: lab.chip(client.nodes[0] ?? '') })} />
    </p>
  {:else}
    <SlotCache {lab} name={client.name} slots={client.slots} />
  {/if}
  <dl>
    {#each figures as [name, value, isBad], index (index)}
      <div>
        <dt>{name}</dt>
        <dd class={{ bad: isBad }}>{value}</dd>
      </div>
    {/each}
  </dl>
  {#if !client.traffic}
    <form onsubmit={start}>
      <select class="lab-field small" aria-label={t('workload')} bind:value={workload}>
        {#each WORKLOADS as shape (shape)}<option value={shape}>{t(shape)}</option>{/each}
      </select>
      <label>
        <input
          class="lab-field small"
          type="number"
          min="1"
          max={LIMITS.requestsPerSecond}
          required
          bind:value={rate}
        />
        {t('rate')}
      </label>
      <label><input type="checkbox" bind:checked={waits} /> {t('wait')}</label>
      <button class="lab-button small">{t('start')}</button>
    </form>
  {/if}
</section>

<style>
  section {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 4px;
    padding-bottom: 12px;
    border-bottom: 1px solid var(--lab-line);
    font-size: 13px;
  }

  header,
  form,
  label {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 4px 8px;
  }

  header b {
    font: 700 14px var(--lab-mono);
  }

  .about {
    flex: 1 1 200px;
  }

  p {
    margin: 0;
  }

  dl {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(92px, 1fr));
    gap: 4px 8px;
    margin: 0;
    line-height: 1.3;
  }

  dt {
    color: var(--lab-muted);
    font-size: 11.5px;
    overflow-wrap: anywhere;
  }

  dd {
    margin: 0;
    font-weight: 600;
    font-variant-numeric: tabular-nums;
  }

  .bad {
    color: var(--lab-danger);
  }

  form {
    margin-top: 4px;
  }

  [type='number'] {
    width: 72px;
  }
</style>
