<script lang="ts">
  import FileButton from '../../parts/FileButton.svelte';
  import { useClassroomText } from '../messages';
  import type { Grader } from './grader.svelte';

  let { grader }: { grader: Grader } = $props();
  const t = useClassroomText();
  let isOver = $state(false);
  let pasted = $state('');

  function hover(event: DragEvent): void {
    isOver = event.dataTransfer?.types.includes('Files') ?? false;
    if (isOver) event.preventDefault();
  }

  function drop(event: DragEvent): void {
    if (!event.dataTransfer?.files.length) return;
    event.preventDefault();
    isOver = false;
    void grader.addFiles([...event.dataTransfer.files]);
  }

  function paste(event: SubmitEvent): void {
    event.preventDefault();
    grader.addText(t('pasted', { number: grader.files.length + 1 }), pasted);
    pasted = '';
  }
</script>

<!-- Anywhere on the page, since a near miss would open the file in place of the grades. -->
<svelte:window ondragover={hover} ondragleave={() => (isOver = false)} ondrop={drop} />

<div class="ways">
  <div class={['zone', { over: isOver }]}>
    <p>{t('drop')}</p>
    <FileButton
      label={t('chooseFiles')}
      look="primary"
      multiple
      onfile={(file) => grader.addFiles([file])}
    />
  </div>
  <form onsubmit={paste}>
    <textarea
      class="lab-field"
      required
      spellcheck="false"
      aria-label={t('pasteCodes')}
      placeholder={t('pasteCodes')}
      bind:value={pasted}></textarea>
    <button class="lab-button">{t('gradeCodes')}</button>
  </form>
</div>

<style>
  .ways {
    display: flex;
    flex-wrap: wrap;
    gap: 14px;
  }

  .zone {
    display: grid;
    flex: 2 1 280px;
    place-content: center;
    justify-items: center;
    gap: 10px;
    padding: 22px;
    border: 2px dashed var(--lab-line-strong);
    border-radius: var(--lab-radius);
    text-align: center;
  }

  .over {
    border-color: var(--lab-accent);
    background: var(--lab-sunken);
  }

  form {
    display: grid;
    flex: 1 1 240px;
    grid-template: 1fr auto / minmax(0, 1fr);
    gap: 8px;
  }

  textarea {
    min-height: 70px;
    resize: none;
  }
</style>
