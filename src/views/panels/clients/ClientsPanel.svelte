<script lang="ts">
  import { CLIENT_KINDS, type AppClient } from '../../../clients/app/state';
  import type { Lab } from '../../playback/lab.svelte';
  import ClientCard from './ClientCard.svelte';
  import { useClientsText } from './messages';

  let { lab }: { lab: Lab } = $props();
  const t = useClientsText();

  let kind = $state('correct');
  let beside = $state('');
  // Clients change in place, so each gets a new shell for its card to notice.
  const clients = $derived([...lab.run.state.apps.values()].map((client) => ({ ...client })));

  function countsOf({ counters }: AppClient): number[] {
    const { requests, roundTrips, redirects, failed } = counters;
    return [requests, roundTrips, redirects.MOVED, redirects.ASK, failed];
  }

  function add(event: SubmitEvent): void {
    event.preventDefault();
    let name = 'app';
    for (let number = 2; lab.run.state.apps.has(name); number++) name = `app${number}`;
    void lab.submit(`lab client add ${name} --kind ${kind}${beside && ` --beside ${beside}`}`);
  }
</script>

<div class="clients">
  <!-- One card fills a lesson's panel, so several clients are compared above their cards. -->
  {#if clients.length > 1}
    <table class="lab-table" aria-label={t('compared')}>
      <thead>
        <tr>
          {#each [t('client'), t('requests'), t('roundTrips'), 'MOVED', 'ASK', t('failed')] as name (name)}
            <th scope="col">{name}</th>
          {/each}
        </tr>
      </thead>
      <tbody>
        {#each clients as client (client.name)}
          <tr>
            <th scope="row">{client.name}</th>
            {#each countsOf(client) as count, index (index)}<td>{t.number(count)}</td>{/each}
          </tr>
        {/each}
      </tbody>
    </table>
  {/if}
  {#each clients as client (client.name)}
    <ClientCard {lab} {client} />
  {:else}
    <p class="lab-muted">{t('empty')}</p>
  {/each}
  <form aria-label={t('addTitle')} onsubmit={add}>
    <select class="lab-field small" aria-label={t('kind')} bind:value={kind}>
      {#each CLIENT_KINDS as value (value)}<option {value}>{t(value)}</option>{/each}
    </select>
    <select class="lab-field small" aria-label={t('place')} bind:value={beside}>
      <option value="">{t('anywhere')}</option>
      {#each lab.roster.nodes as [address, node] (address)}
        <option value={node.label}>{t('beside', { node })}</option>
      {/each}
    </select>
    <button class="lab-button small">{t('add')}</button>
  </form>
</div>

<style>
  .clients {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 10px;
  }

  .lab-table :is(th, td) {
    padding: 2px 4px;
    white-space: normal;
    overflow-wrap: anywhere;
  }

  p {
    margin: 0;
    font-size: 13px;
  }

  form {
    display: flex;
    flex-wrap: wrap;
    gap: 6px 8px;
  }
</style>
