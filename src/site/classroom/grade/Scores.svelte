<script lang="ts">
  import { mean, median } from 'd3-array';
  import type { Result } from '../../../course/classroom/grading';
  import type { Syllabus } from '../../../course/classroom/paper';
  import Lazy from '../../../views/common/Lazy.svelte';
  import { useClassroomText } from '../messages';
  import { useProblemText } from '../problem-text';

  let { syllabus, results }: { syllabus: Syllabus; results: readonly Result[] } = $props();
  const [t, describe] = [useClassroomText(), useProblemText()];
  const loadDialog = (): Promise<typeof import('./StudentDialog.svelte')> =>
    import('./StudentDialog.svelte');
  const { parts, lessons, max } = $derived(syllabus);
  const scored = $derived(
    results
      .filter(({ score }) => score !== undefined)
      .sort((a, b) => a.student.localeCompare(b.student, t.language, { numeric: true })),
  );
  const flagged = $derived(results.filter(({ problems }) => problems.length > 0));
  const figures = $derived({
    count: scored.length,
    mean: t.number(mean(scored, ({ score }) => score) ?? 0),
    median: t.number(median(scored, ({ score }) => score) ?? 0),
  });
  let opened: Result | undefined = $state.raw();
</script>

{#snippet who(result: Result)}
  {#if result.marking}
    <button class="lab-link" onclick={() => (opened = result)}>{result.student}</button>
  {:else}{result.student || '–'}{/if}
{/snippet}

{#if flagged.length > 0}
  <section class="lab-card tools-card">
    <h2>{t('attention', { count: flagged.length })}</h2>
    <table class="lab-table" aria-label={t('attention', { count: flagged.length })}>
      <thead><tr><th>{t('file')}</th><th>{t('student')}</th><th>{t('cause')}</th></tr></thead>
      <tbody>
        {#each flagged as result, index (index)}
          <tr>
            <td class="file"><code>{result.file}</code></td>
            <td>{@render who(result)}</td>
            <td>
              {#if result.score === undefined}<span class="tools-badge bad">
                  {t('noScore')}
                </span>{/if}
              {result.problems.map(describe).join(' ')}
            </td>
          </tr>
        {/each}
      </tbody>
    </table>
  </section>
{/if}
{#if scored.length > 0}
  <section class="lab-card tools-card">
    <div class="tools-row">
      <h2>{t('scores')}</h2>
      <span class="lab-muted">{t('figures', figures)}</span>
    </div>
    <!-- It scrolls, so the keyboard must be able to reach it. -->
    <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
    <div class="wide" role="group" aria-label={t('scores')} tabindex="0">
      <table class="lab-table" aria-label={t('scores')}>
        <thead>
          <tr>
            <th>{t('student')}</th>
            <th>{t('outOf', { max })}</th>
            {#each parts as { name }, index (name)}
              <th class="part">{lessons[index]?.title ?? t('examQuestions')}</th>
            {/each}
          </tr>
        </thead>
        <tbody>
          {#each scored as result, index (index)}
            <tr>
              <th scope="row">
                {@render who(result)}
                {#if result.problems.length}<span class="tools-badge warning">
                    {t('review')}
                  </span>{/if}
              </th>
              <td>
                <div class="score">
                  <b>{t.number(result.score ?? 0)}</b>
                  <progress class="class-bar" {max} value={result.score} aria-hidden="true"
                  ></progress>
                </div>
              </td>
              {#each result.marking?.points ?? [] as points, part (part)}
                <td class="number">{t.number(points)}</td>
              {/each}
            </tr>
          {/each}
        </tbody>
      </table>
    </div>
    <p class="class-small">{t('openStudent')}</p>
  </section>
{/if}
{#if opened}
  <Lazy
    load={loadDialog}
    props={{ syllabus, result: opened, onclose: () => (opened = undefined) }}
  />
{/if}

<style>
  .lab-link {
    min-width: 24px;
    min-height: 24px;
    color: var(--lab-accent);
    text-align: start;
  }

  .file {
    width: 30%;
  }

  .file,
  .file ~ td:last-child {
    overflow-wrap: anywhere;
  }

  .wide {
    overflow-x: auto;
  }

  .part {
    min-width: 110px;
    text-align: end;
  }

  .score {
    display: grid;
    grid-template-columns: 3.2em minmax(50px, 180px);
    align-items: center;
  }
</style>
