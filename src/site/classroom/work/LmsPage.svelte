<script lang="ts">
  import { Paper } from '../../../course/classroom/paper';
  import { notify } from '../../frame/notices.svelte';
  import type { Route } from '../../frame/router';
  import { loading } from '../loading.svelte';
  import { useClassroomText } from '../messages';
  import Refusal from '../Refusal.svelte';
  import Booklet from './Booklet.svelte';
  import { linkedSyllabus } from './linked.svelte';
  import { connect, lastReport } from './lms.svelte';

  let { route }: { route: Route } = $props();
  const t = useClassroomText();
  const linked = linkedSyllabus(() => route);
  const opened = loading(async () => {
    const syllabus = linked.value;
    if (!syllabus) return undefined;
    const { student, session } = await connect(syllabus);
    return { session, paper: new Paper(syllabus, student) };
  });
  const { score = 0, isComplete = false, isSaved = true } = $derived({ ...lastReport() });
  const problem = $derived(linked.problem ?? opened.problem);

  $effect(() => {
    if (!isSaved) notify({ text: () => t('lmsRefused'), isProblem: true });
  });
</script>

<div class="class-in-lms">
  {#if opened.value}
    {const { paper, session } = $derived(opened.value)}
    <Booklet {paper} {route} keeper={session}>
      {#snippet ending()}
        <h2>{t('lmsScore', { score, max: paper.syllabus.max })}</h2>
        <p role="status">{t(!isSaved ? 'lmsRefused' : isComplete ? 'lmsComplete' : 'lmsSaved')}</p>
        {#if !isComplete || !isSaved}
          <div>
            <button class="lab-button" onclick={() => session.complete()}>{t('lmsFinish')}</button>
          </div>
        {/if}
      {/snippet}
    </Booklet>
  {:else if problem || !route.query.has('a')}
    <div class="tools-page class-narrow">
      <h1>{t('cannotOpen')}</h1>
      <Refusal {problem} />
    </div>
  {:else}
    <p class="tools-page class-narrow lab-muted" role="status">{t('preparing')}</p>
  {/if}
</div>
