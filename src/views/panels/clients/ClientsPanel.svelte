<script lang="ts">
  import { CLIENT_KINDS } from '../../../clients/app/state';
  import type { Lab } from '../../playback/lab.svelte';
  import ClientCard from './ClientCard.svelte';
  import { useClientsText } from './messages';

  let { lab }: { lab: Lab } = $props();
  const t = useClientsText();

  let kind = $state('correct');
  let beside = $state('');
  // Clients change in place, so each gets a new shell for its card to notice.
  const clients = $derived([...lab.run.state.apps.values()].map((client) => ({ ...client })));

  function add(event: SubmitEvent): void {
    event.preventDefault();
    let name = 'app';
    for (let number = 2; lab.run.state.apps.has(name); number++) name = `app${number}`;
    void lab.submit(`lab client add ${name} --kind ${kind}${beside && ` --beside ${beside}`}`);
  }
</script>

<div class="clients">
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
