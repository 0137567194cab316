<script lang="ts">
  import { toText } from '../../../engine/bytes';
  import { isPaused, isReplica, isStopped } from '../../../engine/server/node';
  import type { ShardWrites } from '../../../run/observe/writes';
  import Rich from '../../i18n/Rich.svelte';
  import type { Lab } from '../../playback/lab.svelte';
  import { shardColor } from '../../theme/shard-color';
  import { useWritesText } from './messages';

  let { lab, shard }: { lab: Lab; shard: ShardWrites } = $props();
  const t = useWritesText();
  const MOST_SHOWN_BYTES = 80;

  const node = $derived(lab.chip(shard.master));
  const roleOf = (
    address: string,
  ): 'stopped' | 'paused' | 'master' | 'replica' | 'formerMaster' => {
    const process = lab.world.nodes.get(address);
    if (!process || isStopped(process)) return 'stopped';
    if (isPaused(process)) return 'paused';
    if (isReplica(process)) return 'replica';
    return address === shard.master ? 'master' : 'formerMaster';
  };
  const heir = $derived(shard.rows.find((row) => roleOf(row.node) === 'replica'));
  const hasReplica = $derived(shard.rows.at(-1)?.node !== shard.master);

  const cells = $derived(
    shard.writes.map(({ write: { key, value, origin }, status, confirmed }) => {
      const command = origin?.command.map((word) => word.slice(0, MOST_SHOWN_BYTES)).join(' ');
      return {
        status,
        confirmed,
        key: toText(key.slice(0, MOST_SHOWN_BYTES)),
        value: toText(
          (value ?? origin?.command[0]?.toUpperCase() ?? '…').slice(0, MOST_SHOWN_BYTES),
        ),
        command: toText((command ?? key).slice(0, 2 * MOST_SHOWN_BYTES)),
      };
    }),
  );
  const isOneKey = $derived(cells.every(({ key }) => key === cells[0]?.key));
</script>

<section style:--shard={shardColor(node.shard)}>
  <table>
    <caption class="lab-hidden">{t('latest', { node })}</caption>
    <tbody>
      {#each shard.rows as row (row.node)}
        <tr>
          <th scope="row">
            <b>{lab.chip(row.node).label}</b>
            <span class="lab-muted">{t(roleOf(row.node))}</span>
          </th>
          {#each cells as { status, confirmed, key, value, command }, index (index)}
            {const outcome = $derived(t(status) + (confirmed ? `, ${t('confirmed')}` : ''))}
            <td>
              {#if row.has[index]}
                {const description = $derived(t('cell', { write: command, status: outcome }))}
                <div class={['write', status, { confirmed }]} title={description}>
                  {#if !isOneKey}<small aria-hidden="true">{key}</small>{/if}
                  <span aria-hidden="true">{value}</span>
                  <span class="lab-hidden">{description}</span>
                </div>
              {:else}
                <span class="lab-hidden">{t('missing')}</span>
              {/if}
            </td>
          {/each}
        </tr>
      {/each}
    </tbody>
  </table>
  {#if shard.atRisk > 0}
    <p>
      <strong class={{ alarming: hasReplica }}>{t('onlyOn', { count: shard.atRisk, node })}</strong>
      {#if heir}
        <span class="lab-muted">
          <Rich
            parts={t.rich('ifPromoted', { count: shard.atRisk, replica: lab.chip(heir.node) })}
          />
        </span>
      {:else if !hasReplica}
        <span class="lab-muted"><Rich parts={t.rich('noReplica', { node })} /></span>
      {/if}
    </p>
  {/if}
</section>

<style>
  table {
    margin: 0 -2px;
    border-spacing: 4px;
  }

  th {
    width: 68px;
    max-width: 68px;
    padding: 0;
    overflow: hidden;
    font-size: 12px;
    font-weight: 400;
    line-height: 1.25;
    text-align: start;
    white-space: nowrap;
  }

  th b {
    display: block;
    overflow: hidden;
    color: var(--shard);
    font: 700 14px var(--lab-mono);
    text-overflow: ellipsis;
  }

  td {
    position: relative;
    padding: 0;
  }

  .write {
    position: relative;
    display: grid;
    align-content: center;
    width: 56px;
    height: 38px;
    padding: 0 3px;
    border: 1.5px solid var(--shard);
    border-radius: 6px;
    background: color-mix(in srgb, var(--shard) 13%, var(--lab-surface));
    color: color-mix(in srgb, var(--shard) 78%, var(--lab-ink));
    font-size: 14px;
    line-height: 1.2;
    text-align: center;
  }

  .write > [aria-hidden] {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  small {
    font-size: 10px;
  }

  .atRisk {
    border: 1.5px dashed var(--lab-danger);
    background: none;
    color: var(--lab-danger);
  }

  .lost {
    border-color: var(--lab-danger);
    background: var(--lab-danger);
    color: var(--lab-on-ink);
  }

  .lost > span {
    text-decoration: line-through;
  }

  .confirmed::after {
    content: '✓' / '';
    position: absolute;
    top: -6px;
    right: -4px;
    width: 14px;
    border-radius: 50%;
    background: var(--lab-ink);
    color: var(--lab-on-ink);
    font-size: 10px;
    line-height: 14px;
  }

  p {
    display: grid;
    margin: 4px 0 0;
    font-size: 13px;
  }

  strong {
    font-size: 14px;
    font-weight: 600;
  }

  .alarming {
    color: var(--lab-danger);
    font-size: 15px;
  }
</style>
