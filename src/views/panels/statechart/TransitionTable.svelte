<script lang="ts">
  import { formatTrigger, type Definition, type Transition } from './definition';
  import { useChartText } from './messages';

  let { definition, taken }: { definition: Definition; taken: Transition | undefined } = $props();
  const t = useChartText();

  const pathOf = (id: string): string => id.split('.').slice(1).join('.') || t('any');
  const rows = $derived([
    ...definition.transitions.map((transition) => ({
      isTaken: transition === taken,
      cells: [
        pathOf(transition.source),
        formatTrigger(transition),
        pathOf(transition.target ?? transition.source),
        transition.actions.join(', '),
      ],
    })),
    ...definition.states.flatMap((state) =>
      (['entry', 'exit'] as const)
        .filter((when) => state[when].length > 0)
        .map((when) => ({
          isTaken: false,
          cells: [pathOf(state.id), when, '', state[when].join(', ')],
        })),
    ),
  ]);
</script>

<table class="lab-table">
  <thead>
    <tr>
      {#each ['from', 'event', 'to', 'actions'] as const as column (column)}
        <th scope="col">{t(`column.${column}`)}</th>
      {/each}
    </tr>
  </thead>
  <tbody>
    {#each rows as { cells, isTaken }, index (index)}
      <tr aria-current={isTaken || undefined}>
        {#each cells as cell, column (column)}<td>{cell}</td>{/each}
      </tr>
    {/each}
  </tbody>
</table>

<style>
  td {
    font: 11.5px var(--lab-mono);
  }

  [aria-current] td {
    color: var(--lab-accent);
    font-weight: 700;
  }
</style>
