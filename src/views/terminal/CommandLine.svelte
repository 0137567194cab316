<script lang="ts">
  import { isIncomplete } from '../../run/script/parse';
  import { promptOf } from '../../run/shell/terminal';
  import type { Lab } from '../playback/lab.svelte';
  import { useTerminalText } from './messages';
  import { isIdleGap } from './screen';

  let { lab, onsubmit }: { lab: Lab; onsubmit: () => void } = $props();
  const t = useTerminalText();

  const MOST_COMPLETIONS = 40;
  let input: HTMLInputElement;
  let text = $state('');
  /** The rows so far of a command that goes on, as after a `\`. */
  let unfinished = $state('');
  let completions: string[] = $state.raw([]);
  let recall: { lines: string[]; index: number } | undefined;
  let completer: typeof import('../../run/shell/complete') | undefined;

  const prompt = $derived(unfinished ? '> ' : promptOf(lab.run.state));
  const isFresh = $derived(lab.run.lines.length <= lab.setupLines);

  $effect(() => {
    lab.isTyping = text !== '';
  });

  export function focus(): void {
    input.focus({ preventScroll: true });
  }

  // Tab must decide at once whether it completes or leaves the field, so the code comes earlier.
  async function loadCompleter(): Promise<void> {
    completer ??= await import('../../run/shell/complete');
  }

  function enter(typed: string): void {
    const whole = unfinished + typed;
    unfinished = isIncomplete(whole) ? `${whole}\n` : '';
    reset();
    if (!unfinished && whole.trim()) void lab.submit(whole);
    onsubmit();
  }

  function reset(to = ''): void {
    text = to;
    completions = [];
    recall = undefined;
  }

  /** The history is the script itself, so it has what buttons typed, and survives a reload. */
  function browse(by: number): void {
    if (!recall) {
      const { lines } = lab.run;
      const starts = lab.run.history.terminal.filter(({ type }) => type === 'start');
      const ran = starts.filter(
        ({ line }) => !isIdleGap(lines, line) && lines[line]?.sleepUs !== 0,
      );
      const past = [
        ...ran.map(({ line, step }) => ({ step, text: lines[line]?.text ?? '' })),
        ...lab.refusals,
      ]
        .sort((a, b) => a.step - b.step)
        .map((item) => item.text)
        .filter((line, index, all) => line !== all[index - 1] && !/\n|^lab interrupt$/.test(line));
      recall = { lines: [...past, text], index: past.length };
    }
    recall.index = Math.max(0, Math.min(recall.lines.length - 1, recall.index + by));
    text = recall.lines[recall.index] ?? '';
  }

  /** False if there is nothing more to offer, so that Tab can move on. */
  function complete(): boolean {
    const found = text ? (completer?.complete(text, lab.run.state) ?? []) : [];
    const [first] = found;
    if (first === undefined || completions.length > 0) return false;
    let common = first;
    while (!found.every((line) => line.startsWith(common))) common = common.slice(0, -1);
    if (found.length === 1) text = `${first} `;
    else if (common.length > text.length) text = common;
    if (found.length > 1) completions = found.slice(0, MOST_COMPLETIONS);
    return true;
  }

  function interrupt(): boolean {
    // With a selection, Ctrl-C is Copy.
    if (input.selectionStart !== input.selectionEnd) return false;
    unfinished = '';
    reset();
    void lab.interrupt();
    return true;
  }

  function onkeydown(event: KeyboardEvent): void {
    // Safari reports the Enter that ends an IME's composition only by this key code.
    if (event.isComposing || event.keyCode === 229) return;
    const { key, ctrlKey, shiftKey } = event;
    let isHandled = true;
    if (key === 'Enter') enter(text);
    else if (key === 'ArrowUp' || key === 'ArrowDown') browse(key === 'ArrowUp' ? -1 : 1);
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
    bind:value={text}
    aria-label={t('command')}
    placeholder={isFresh ? t('placeholder') : ''}
    autocomplete="off"
    autocapitalize="off"
    spellcheck="false"
    enterkeyhint="send"
    onfocus={loadCompleter}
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
