<script lang="ts">
  import { promptOf } from '../../run/shell/terminal';
  import type { Lab } from '../playback/lab.svelte';
  import type * as Editing from './editing';
  import { useTerminalText } from './messages';

  let { lab, onsubmit }: { lab: Lab; onsubmit: () => void } = $props();
  const t = useTerminalText();

  let input: HTMLInputElement;
  let text = $state('');
  /** The rows so far of a command that goes on, as after a `\`. */
  let unfinished = $state('');
  let completions: string[] = $state.raw([]);
  let recall: { lines: string[]; index: number } | undefined;
  let editing: typeof Editing | undefined;
  let loading: Promise<typeof Editing> | undefined;

  const prompt = $derived(unfinished ? '> ' : promptOf(lab.run.state));
  const isFresh = $derived(lab.run.lines.length <= lab.setupLines);

  $effect(() => {
    lab.isTyping = text !== '';
  });

  export function focus(): void {
    input.focus({ preventScroll: true });
  }

  /** Keys that come before the code has loaded act in their order when it has. */
  function inTurn(act?: (loaded: typeof Editing) => void): void {
    if (editing) return act?.(editing);
    loading ??= import('./editing').then((loaded) => (editing = loaded));
    loading.then(act, (error) => lab.fail(error));
  }

  function enter(typed: string): void {
    reset();
    onsubmit();
    inTurn(({ isIncomplete }) => {
      const whole = unfinished + typed;
      unfinished = isIncomplete(whole) ? `${whole}\n` : '';
      if (!unfinished && whole.trim()) void lab.submit(whole);
    });
  }

  function reset(to = ''): void {
    text = to;
    completions = [];
    recall = undefined;
  }

  function browse({ typedLines }: typeof Editing, by: number): void {
    if (!recall) {
      const past = typedLines(lab);
      recall = { lines: [...past, text], index: past.length };
    }
    recall.index = Math.max(0, Math.min(recall.lines.length - 1, recall.index + by));
    text = recall.lines[recall.index] ?? '';
  }

  /** False if there is nothing to offer yet, so that Tab can move on. */
  function complete(): boolean {
    const found = completions.length > 0 ? undefined : editing?.completeLine(text, lab.run.state);
    if (found) ({ text, completions } = found);
    return !!found;
  }

  function interrupt(): boolean {
    // With a selection, Ctrl-C is Copy.
    if (input.selectionStart !== input.selectionEnd) return false;
    reset();
    inTurn(() => {
      unfinished = '';
      void lab.interrupt();
    });
    return true;
  }

  function onkeydown(event: KeyboardEvent): void {
    // Safari reports the Enter that ends an IME's composition only by this key code.
    if (event.isComposing || event.keyCode === 229) return;
    const { key, ctrlKey, shiftKey } = event;
    let isHandled = true;
    if (key === 'Enter') enter(text);
    else if (key === 'ArrowUp' || key === 'ArrowDown')
      inTurn((loaded) => browse(loaded, key === 'ArrowUp' ? -1 : 1));
    else if (key === 'Tab' && !shiftKey) isHandled = complete();
    else if (key === 'c' && ctrlKey) isHandled = interrupt();
    else if (key === 'Escape' && completions.length > 0) completions = [];
    else isHandled = false;
    if (isHandled) event.preventDefault();
  }

  function onpaste(event: ClipboardEvent): void {
    const pasted = event.clipboardData?.getData('text').trimEnd() ?? '';
    if (!/[\r\n]/.test(pasted)) return;
    event.preventDefault();
    enter(text.slice(0, input.selectionStart ?? 0) + pasted + text.slice(input.selectionEnd ?? 0));
  }
</script>

{#if unfinished}<div class="unfinished">{promptOf(lab.run.state)}{unfinished}</div>{/if}
<div class="line">
  <span class="prompt">{prompt}</span>
  <input
    bind:this={input}
    value={text}
    aria-label={t('command')}
    placeholder={isFresh ? t('placeholder') : ''}
    autocomplete="off"
    autocapitalize="off"
    spellcheck="false"
    enterkeyhint="send"
    onfocus={() => inTurn()}
    oninput={() => reset(input.value)}
    {onkeydown}
    {onpaste}
  />
</div>
{#if completions.length > 0}
  <div class="completions" role="status" aria-label={t('completions')}>
    {completions.map((line) => line.slice(line.lastIndexOf(' ') + 1)).join('  ')}
  </div>
{/if}

<style>
  .line {
    display: flex;
    flex-wrap: wrap;
    align-items: baseline;
  }

  .prompt,
  .completions,
  input::placeholder {
    color: var(--lab-terminal-muted);
  }

  .prompt,
  .completions,
  .unfinished {
    white-space: pre-wrap;
  }

  input {
    flex: 1 1 12ch;
    min-width: 0;
    min-height: 24px;
    padding: 0;
    border: 0;
    background: none;
    font-variant-ligatures: none;
  }

  /* The terminal's frame shows the focus. */
  input:focus-visible {
    outline: none;
  }

  /* iOS zooms the page to a field with smaller text. */
  @media (pointer: coarse) {
    input {
      font-size: 16px;
    }
  }
</style>
