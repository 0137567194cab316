<script lang="ts">
  import type { Snippet } from 'svelte';
  import FileButton from '../parts/FileButton.svelte';
  import { useToolsText } from './messages';

  interface Props {
    value: string;
    label: string;
    placeholder: string;
    rows: number;
    /** More buttons. */
    children?: Snippet;
  }

  // Laying out more than this in a textarea takes long enough to freeze the page.
  const MOST_SHOWN_CHARACTERS = 60_000;
  const MOST_FILE_MEGABYTES = 100;

  let { value = $bindable(), label, placeholder, rows, children }: Props = $props();
  const t = useToolsText();
  const id = $props.id();
  let isDropTarget = $state(false);
  let fileProblem: 'fileTooLarge' | 'fileUnreadable' | undefined = $state();
  const isTooLongToShow = $derived(value.length > MOST_SHOWN_CHARACTERS);

  async function read(file: File | undefined): Promise<void> {
    if (!file) return;
    fileProblem = file.size > MOST_FILE_MEGABYTES * 1e6 ? 'fileTooLarge' : undefined;
    try {
      if (!fileProblem) value = await file.text();
    } catch {
      fileProblem = 'fileUnreadable';
    }
  }

  function drag(event: DragEvent): void {
    if (!event.dataTransfer?.types.includes('Files')) return;
    event.preventDefault();
    isDropTarget = event.type === 'dragover';
    if (event.type === 'drop') void read(event.dataTransfer.files[0]);
  }

  function paste(event: ClipboardEvent & { currentTarget: HTMLTextAreaElement }): void {
    const pasted = event.clipboardData?.getData('text/plain') ?? '';
    if (pasted.length <= MOST_SHOWN_CHARACTERS && !isTooLongToShow) return;
    event.preventDefault();
    const { selectionStart, selectionEnd } = event.currentTarget;
    value = isTooLongToShow
      ? pasted
      : value.slice(0, selectionStart) + pasted + value.slice(selectionEnd);
  }
</script>

<div class="box">
  <label class="lab-eyebrow" for={id}>{label}</label>
  <textarea
    {id}
    {rows}
    {placeholder}
    class={['lab-field', { isDropTarget }]}
    wrap="off"
    spellcheck="false"
    autocapitalize="off"
    autocomplete="off"
    readonly={isTooLongToShow}
    bind:value={() => (isTooLongToShow ? value.slice(0, 4000) : value), (typed) => (value = typed)}
    onpaste={paste}
    ondragover={drag}
    ondragleave={drag}
    ondrop={drag}></textarea>
  {#if isTooLongToShow}<p class="lab-muted">{t('onlyStartShown', { count: value.length })}</p>{/if}
  {#if fileProblem}
    <p class="tools-problem" role="alert">{t(fileProblem, { limit: MOST_FILE_MEGABYTES })}</p>
  {/if}
  <div class="tools-row">
    <FileButton label={t('chooseFile')} look="small" onfile={read} />
    {@render children?.()}
    {#if value}
      <button class="lab-button small quiet" onclick={() => (value = '')}>{t('clear')}</button>
    {/if}
  </div>
</div>

<style>
  .box {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 8px;
    font-size: 13px;
  }

  textarea.lab-field {
    padding: 10px 12px;
    font: 12.5px/1.6 var(--lab-mono);
    font-variant-ligatures: none;
    resize: vertical;
  }

  textarea::placeholder {
    white-space: pre-wrap;
  }

  .isDropTarget {
    outline: 2px dashed var(--lab-accent);
  }
</style>
