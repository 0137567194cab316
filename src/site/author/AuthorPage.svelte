<script lang="ts">
  import guide from '../../../docs/authoring.md?raw';
  import { checkLesson } from '../../course/check';
  import { compileLesson } from '../../course/compile/compile';
  import type { Lesson } from '../../course/lesson';
  import { LessonError } from '../../course/lesson-error';
  import { LESSON_LIMITS } from '../../course/limits';
  import { emptyWork } from '../../course/work';
  import { LabError } from '../../engine/lab-error';
  import { downloadFile } from '../../views/common/download';
  import LessonView from '../../views/lesson/LessonView.svelte';
  import Problem from '../../views/lesson/Problem.svelte';
  import FileButton from '../parts/FileButton.svelte';
  import { notify } from '../frame/notices.svelte';
  import { storage } from '../frame/storage';
  import { lessonLink } from '../lesson/shared-lesson';
  import { readText } from '../parts/read-text';
  import { useAuthorText } from './messages';

  const EXAMPLE = /````markdown\n([^]*?)````/.exec(guide)?.[1] ?? '';
  const SEEDS = 20;
  const TYPING_PAUSE_MS = 500;

  const t = useAuthorText();
  let text = $state(storage.get('draft') ?? EXAMPLE);
  let file = $state('lesson.md');
  /** The last version that compiled. */
  let lesson: Lesson | undefined = $state.raw();
  let problem: LabError | undefined = $state.raw();
  let seedsProved = $state(0);
  let link = $state('');
  let position = $state(0);
  let editor: HTMLTextAreaElement;

  /** Compiles, then checks one seed after another for as long as the text stays the same. */
  async function review(source: string): Promise<void> {
    try {
      [problem, seedsProved] = [undefined, 0];
      lesson = compileLesson({ file, text: source });
      for (let seed = 1; seed <= SEEDS; seed++) {
        await new Promise((resolve) => setTimeout(resolve, 50));
        if (source !== text || !editor) return;
        await checkLesson(lesson, seed);
        if (source === text) seedsProved = seed;
      }
    } catch (thrown) {
      if (!(thrown instanceof LabError)) throw thrown;
      if (source === text) problem = thrown;
    }
  }

  $effect(() => {
    const source = text;
    link = '';
    const timer = setTimeout(() => review(source), TYPING_PAUSE_MS);
    return () => clearTimeout(timer);
  });

  // Or a tab left open would put its old text back at the next keystroke.
  $effect(() => storage.watch('draft', () => (text = storage.get('draft') ?? text)));

  function replace(source: string, name: string): void {
    const before = { text, file };
    [text, file, position] = [source, name, 0];
    storage.set('draft', source);
    const run = (): void => replace(before.text, before.file);
    notify({ text: () => t('replaced'), action: { label: () => t('undo'), run } });
  }

  async function open(chosen: File): Promise<void> {
    const limit = LESSON_LIMITS.characters;
    const source = await readText(chosen, limit);
    if (source.length > limit) problem = new LabError('lesson.tooLong', { limit });
    else replace(source, chosen.name);
  }

  async function share(): Promise<void> {
    link = lessonLink(text);
    // Where the clipboard is closed to the page, the link is still there to select.
    await navigator.clipboard?.writeText(link).then(
      () => notify({ text: () => t('copied') }),
      () => undefined,
    );
  }

  function showLine(line: number): void {
    const rows = text.split('\n');
    const start = rows.slice(0, line - 1).reduce((length, row) => length + row.length + 1, 0);
    editor.focus();
    editor.setSelectionRange(start, start + (rows[line - 1]?.length ?? 0));
    editor.scrollTop = (editor.scrollHeight * line) / rows.length - editor.clientHeight / 2;
  }
</script>

<svelte:head><title>{t('title')} · Cluster Lab</title></svelte:head>

<div class="page">
  <div class="desk">
    <h1>{t('title')}</h1>
    <div class="buttons">
      <FileButton label={t('open')} accept=".md,.markdown,.txt" onfile={open} />
      <button class="lab-button" onclick={() => downloadFile(file, text, 'text/markdown')}>
        {t('save')}
      </button>
      <button class="lab-button" onclick={() => replace(EXAMPLE, 'lesson.md')}>
        {t('example')}
      </button>
      <button class="lab-button primary" disabled={!lesson || !!problem} onclick={share}>
        {t('share')}
      </button>
    </div>
    {#if link}
      <input
        class="lab-field"
        readonly
        aria-label={t('link')}
        value={link}
        onfocus={({ currentTarget }) => currentTarget.select()}
      />
    {/if}
    <textarea
      class="lab-field"
      aria-label={t('source')}
      spellcheck="false"
      wrap="off"
      bind:this={editor}
      oninput={() => storage.set('draft', editor.value)}
      bind:value={text}></textarea>
    {#if problem}
      <Problem {problem} />
      {#if problem instanceof LessonError}
        {const { line } = $derived(problem.place)}
        <button class="lab-button small" onclick={() => showLine(line)}>
          {t('goTo', { line })}
        </button>
      {/if}
    {:else}
      <p class="lab-muted" role="status" aria-busy={seedsProved < SEEDS}>
        {t(seedsProved < SEEDS ? 'checking' : 'proved', { done: seedsProved, total: SEEDS })}
      </p>
    {/if}
    <button class="lab-link" onclick={() => downloadFile('authoring.md', guide, 'text/markdown')}>
      {t('guide')}
    </button>
  </div>
  <section aria-label={t('preview')}>
    {#key lesson}
      {#if lesson}
        <LessonView
          {lesson}
          work={{ ...emptyWork(1), position }}
          eyebrow={t('preview')}
          headingLevel={2}
          onwork={(work) => (position = work.position)}
        />
      {/if}
    {/key}
  </section>
</div>

<style>
  .desk {
    display: flex;
    flex-direction: column;
    gap: 10px;
    padding: 16px;
  }

  h1 {
    font-size: 20px;
  }

  .buttons {
    display: flex;
    flex-wrap: wrap;
    gap: 6px;
  }

  textarea {
    flex: 1 0 45vh;
    font: 12.5px/1.5 var(--lab-mono);
    font-variant-ligatures: none;
    resize: none;
  }

  p,
  .lab-link {
    min-height: 24px;
    margin: 0;
    font-size: 13px;
    text-align: start;
  }

  @media (width >= 900px) {
    .page {
      display: grid;
      grid-template: minmax(0, 1fr) / clamp(380px, 31vw, 640px) minmax(0, 1fr);
      height: var(--site-page-height);
    }

    .desk {
      overflow-y: auto;
      border-inline-end: 1px solid var(--lab-line);
    }

    section {
      overflow-y: auto;
    }
  }
</style>
