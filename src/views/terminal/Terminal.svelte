<script lang="ts">
  import { range } from 'd3-array';
  import { untrack } from 'svelte';
  import { countUpTo } from '../../run/history';
  import { pendingQuestion, runningJobs, SHELL_PROMPT } from '../../run/shell/terminal';
  import { downloadFile } from '../common/download';
  import type { useErrorText } from '../i18n/error-text';
  import { useLocale } from '../i18n/locale.svelte';
  import type { Lab } from '../playback/lab.svelte';
  import { currentSleep } from '../playback/script-status';
  import CommandLine from './CommandLine.svelte';
  import { useTerminalText } from './messages';
  import { isIdleGap, screenOf, toneOf } from './screen';

  interface Props {
    lab: Lab;
    suggestions?: readonly string[];
    readonly?: boolean;
    hideSetup?: boolean;
    canStartOver?: boolean;
  }

  let {
    lab,
    suggestions = [],
    readonly = false,
    hideSetup = false,
    canStartOver,
  }: Props = $props();
  const t = useTerminalText();
  const locale = useLocale();

  const MOST_TABS = 6;
  const MOST_SPOKEN_ROWS = 20;
  let scroller: HTMLElement;
  let commandLine: CommandLine | undefined = $state();
  let followsEnd = true;
  let lastTop = 0;

  const current = $derived(lab.run.state.shell.terminal);
  const lastEvent = $derived(
    lab.run.history.terminal[countUpTo(lab.run.history.terminal, lab.world.step) - 1],
  );
  const screen = $derived.by(() => {
    // It changes with the terminal's events, not with every step.
    void [lastEvent, current];
    return screenOf(
      untrack(() => lab.run),
      lab.refusals,
      hideSetup ? lab.setupLines : 0,
    );
  });
  const terminals = $derived.by(() => {
    const numbers = lab.run.lines.map(({ text }) =>
      Number(/^lab terminal (\d+)/.exec(text)?.[1] ?? 1),
    );
    return [...new Set([1, current, ...numbers])].sort((a, b) => a - b);
  });
  const sleep = $derived.by(() => {
    void lab.cursor;
    return isIdleGap(lab.run.lines, lab.run.state.shell.nextLine)
      ? undefined
      : currentSleep(lab.run);
  });
  const isRunning = $derived(
    lab.busy ||
      !!sleep ||
      (runningJobs(lab.run.state).length > 0 && !pendingQuestion(lab.run.state)),
  );

  // A reshard prints thousands of rows. A screen reader is told only how it begins.
  const isStreaming = $derived(
    isRunning && screen.entries.slice(-MOST_SPOKEN_ROWS).every(({ type }) => type === 'output'),
  );

  // Its last rows arrive in the frame in which it ends, so the silence lasts a moment longer.
  let wasStreaming = $state(false);
  $effect(() => {
    if (isStreaming) return void (wasStreaming = true);
    const timer = setTimeout(() => (wasStreaming = false));
    return () => clearTimeout(timer);
  });

  // Most runs never need the sentences for errors.
  let errorText: ReturnType<typeof useErrorText> | undefined = $state.raw();
  $effect(() => {
    if (errorText || !screen.entries.some(({ type }) => type === 'error')) return;
    import('../i18n/error-text')
      .then((module) => void (errorText = module.useErrorText(locale)))
      .catch(() => (errorText = ({ code }) => code));
  });

  const newScript = $derived.by(() => {
    const last = screen.entries.at(-1);
    const isTaken = last?.type === 'error' && last.code === 'lab.alreadyCreated';
    return canStartOver && isTaken ? lab.refusals.at(-1)?.text : undefined;
  });

  function startOver(script: string): void {
    commandLine?.focus();
    void lab.startOver(script);
  }

  function scrollToEnd(): void {
    if (followsEnd) scroller.scrollTop = scroller.scrollHeight;
  }

  function keepAtEnd(content: HTMLElement): () => void {
    const observer = new ResizeObserver(scrollToEnd);
    for (const element of [content, content.parentElement ?? content]) observer.observe(element);
    return () => observer.disconnect();
  }

  function followEnd(): void {
    followsEnd = true;
    scrollToEnd();
  }

  function noteScroll(): void {
    // A scroll event can arrive after the element has gone.
    if (!scroller) return;
    const { scrollHeight, scrollTop, clientHeight } = scroller;
    // More output may arrive before the event of our own scroll, so only going up stops following.
    followsEnd =
      scrollHeight - scrollTop - clientHeight < 40 || (followsEnd && scrollTop >= lastTop);
    lastTop = scrollTop;
  }

  function run(line: string): void {
    followEnd();
    void lab.submit(line);
  }

  function focusInput({ target }: Event): void {
    const isOnButton = target instanceof HTMLButtonElement;
    if (!isOnButton && !getSelection()?.toString()) commandLine?.focus();
  }

  async function downloadTranscript(): Promise<void> {
    const { printTranscript } = await import('../../run/transcript/print');
    downloadFile('transcript.lab', printTranscript(lab.run));
  }
</script>

<div class="terminal" role="group" aria-label={t('terminal')}>
  {#if isRunning && !readonly}
    <div class="running">
      <progress aria-label={t('working')} value={lab.progress ?? sleep?.fraction}></progress>
      <button onclick={() => lab.interrupt()}>{t('stop')}</button>
    </div>
  {/if}
  <!-- A click is a shortcut to the field, which the keyboard reaches by itself. -->
  <!-- svelte-ignore a11y_no_static_element_interactions, a11y_click_events_have_key_events, a11y_no_noninteractive_tabindex -->
  <div
    class="scroller"
    bind:this={scroller}
    tabindex={readonly ? 0 : undefined}
    onscroll={noteScroll}
    onclick={focusInput}
  >
    <div {@attach keepAtEnd}>
      {#if screen.isClipped}
        <p class="note">
          {t('clipped')} <button onclick={downloadTranscript}>{t('download')}</button>
        </p>
      {/if}
      <div
        role="log"
        aria-label={t('terminal')}
        aria-live={isStreaming || wasStreaming ? 'off' : 'polite'}
        aria-busy={isRunning && lab.isPlaying}
      >
        {#each screen.entries as entry (entry.key)}
          {#if entry.type === 'command'}
            <div><span class="note">{entry.prompt}</span>{entry.text}</div>
          {:else if entry.type === 'error'}
            <div class="error">{errorText?.(entry)}</div>
          {:else}
            <div class={toneOf(entry.text)}>{entry.text}</div>
          {/if}
        {/each}
        {#if sleep}<div><span class="note">{SHELL_PROMPT}</span>{sleep.line.text}</div>{/if}
      </div>
      {#if newScript}<button onclick={() => startOver(newScript)}>{t('startOver')}</button>{/if}
      {#if !readonly}<CommandLine bind:this={commandLine} {lab} onsubmit={followEnd} />{/if}
    </div>
  </div>
  {#if !readonly}
    <div class="footer">
      {#if suggestions.length > 0}
        <div class="suggestions" role="group" aria-label={t('suggestions')}>
          {#each new Set(suggestions) as line (line)}
            <button onclick={() => run(line)}>{line}</button>
          {/each}
        </div>
      {/if}
      {#each terminals.length > 1 ? terminals : [] as number (number)}
        <button
          aria-label={t('terminalNumber', { number })}
          aria-pressed={number === current}
          onclick={() => number !== current && run(`lab terminal ${number}`)}
        >
          {number}
        </button>
      {/each}
      {#if terminals.length < MOST_TABS}
        {const unused = $derived(
          range(1, MOST_TABS + 1).find((number) => !terminals.includes(number)),
        )}
        <button
          aria-label={t('newTerminal')}
          title={t('newTerminal')}
          onclick={() => run(`lab terminal ${unused}`)}
        >
          +
        </button>
      {/if}
    </div>
  {/if}
</div>

<style>
  .terminal {
    --lab-accent: #72bdf2;
    position: relative;
    display: flex;
    flex-direction: column;
    min-width: 0;
    min-height: 0;
    border: 1px solid light-dark(var(--lab-terminal), var(--lab-line));
    border-radius: var(--lab-radius);
    background: var(--lab-terminal);
    color: var(--lab-terminal-ink);
    font: 13px/1.6 var(--lab-mono);
    font-variant-ligatures: none;
    scrollbar-color: var(--lab-terminal-line) transparent;
  }

  .terminal:has(:global(input:focus)) {
    outline: 2px solid var(--lab-shard-0);
  }

  .scroller {
    flex: 1;
    min-height: 0;
    margin: 6px 0;
    padding: 4px 16px;
    overflow: hidden auto;
    cursor: text;
  }

  [role='log'] > div {
    white-space: pre-wrap;
    overflow-wrap: anywhere;
  }

  .note {
    margin: 0;
    color: var(--lab-terminal-muted);
  }

  .error {
    color: var(--lab-terminal-error);
  }

  .redirect {
    color: var(--lab-terminal-redirect);
  }

  button {
    min-width: 26px;
    min-height: 26px;
    padding: 1px 8px;
    border: 1px solid var(--lab-terminal-line);
    border-radius: 6px;
    background: var(--lab-terminal);
    font-size: 12px;
  }

  button:hover,
  button[aria-pressed='true'] {
    background: var(--lab-terminal-line);
  }

  .footer {
    display: flex;
    flex: none;
    align-items: end;
    justify-content: end;
    gap: 4px;
    padding: 0 10px 8px 12px;
  }

  /* A quick reply comes before it would show. */
  .running {
    position: absolute;
    top: 8px;
    right: 14px;
    z-index: 1;
    display: flex;
    align-items: center;
    gap: 8px;
    padding-left: 8px;
    background: var(--lab-terminal);
    animation: appear 1.2s step-end;
  }

  @keyframes appear {
    from {
      opacity: 0;
    }
  }

  progress {
    width: 70px;
    accent-color: var(--lab-accent);
    color-scheme: dark;
  }

  .suggestions {
    display: flex;
    flex: 1;
    flex-wrap: wrap;
    gap: 6px;
    max-height: 96px;
    overflow-y: auto;
  }

  .suggestions button:focus-visible {
    outline-offset: -2px;
  }

  .suggestions button {
    text-align: start;
    overflow-wrap: anywhere;
  }
</style>
