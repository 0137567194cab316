<script lang="ts">
  import { extent } from 'd3-array';
  import Scroller from '../frame/Scroller.svelte';
  import type { Line } from './line';
  import { useChartsText } from './messages';

  let { title, lines }: { title: string; lines: readonly Line[] } = $props();
  const t = useChartsText();
  let isOpen = $state(false);

  /** The first sample, and each in which something differs from the one before. */
  const changes = $derived(
    [...(lines[0]?.points.entries() ?? [])].filter(
      ([at]) => at === 0 || lines.some(({ points }) => points[at]?.value !== points[at - 1]?.value),
    ),
  );
  const figure = (value: number | undefined): string =>
    value === undefined ? '–' : t.number(value);
</script>

<table class="lab-table" aria-label={title}>
  <thead>
    <tr>
      <th>{t('series')}</th><th>{t('now')}</th><th>{t('least')}</th><th>{t('most')}</th>
    </tr>
  </thead>
  <tbody>
    {#each lines as { name, points }, index (index)}
      {const [least, most] = $derived(extent(points, ({ value }) => value))}
      <tr>
        <th scope="row">{name}</th>
        <td>{figure(points.at(-1)?.value)}</td>
        <td>{figure(least)}</td>
        <td>{figure(most)}</td>
      </tr>
    {/each}
  </tbody>
</table>
<details bind:open={isOpen}>
  <summary>{t('changes')}</summary>
  {#if isOpen}
    <div>
      <Scroller label={t('changesOf', { title })}>
        <table class="lab-table">
          <thead>
            <tr>
              <th>{t('from')}</th>
              {#each lines as { name }, index (index)}<th>{name}</th>{/each}
            </tr>
          </thead>
          <tbody>
            {#each changes as [at, { atUs }] (atUs)}
              <tr>
                <th scope="row">{t('seconds', { value: atUs / 1e6 })}</th>
                {#each lines as { points }, index (index)}<td>
                    {figure(points[at]?.value)}
                  </td>{/each}
              </tr>
            {/each}
          </tbody>
        </table>
      </Scroller>
    </div>
  {/if}
</details>

<style>
  summary {
    padding-block: 3px;
  }

  div {
    display: flex;
    flex-direction: column;
    max-height: 240px;
    white-space: nowrap;
  }
</style>
