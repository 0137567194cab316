<script lang="ts">
  import { outputOf } from '../../course/expression/history-functions';
  import { ScriptError } from '../../run/errors/script-error';
  import { parseScript } from '../../run/script/parse';
  import { formatLine } from '../../run/script/line';
  import CodeText from './CodeText.svelte';
  import { useTextContext } from './context';
  import { useLessonText } from './messages';

  let { script, run }: { script: string; run: (command: string) => void } = $props();
  const t = useLessonText();
  const context = useTextContext();

  const commands = $derived.by(() => {
    try {
      return parseScript(script).map(formatLine);
    } catch (thrown) {
      // The terminal says what is wrong with it.
      if (thrown instanceof ScriptError) return [script];
      throw thrown;
    }
  });

  const bare = (text = ''): string => text.replace(/ &$/, '').toLowerCase();

  /** The next to tap: the first that the learner hasn't typed after those above it. */
  const next = $derived.by(() => {
    const { lab } = context;
    const typed = lab?.run.lines.slice(lab.setupLines) ?? [];
    return typed.reduce((at, { text }) => at + Number(bare(text) === bare(commands[at])), 0);
  });

  const reply = $derived.by(() => {
    const { lab, echoesReplies } = context;
    if (!lab || !echoesReplies || next === 0) return '';
    const last = lab.run.state.shell.nextLine - 1;
    const isOurs = bare(lab.run.lines[last]?.text) === bare(commands[next - 1]);
    return isOurs ? outputOf(lab.run, last).trimEnd() : '';
  });
</script>

<ul aria-label={t('commands')}>
  {#each commands as command, index (index)}
    <li>
      <button
        type="button"
        class={{ next: index === next }}
        data-unfinished={index === next && next > 0 ? '' : undefined}
        onclick={() => run(command)}
      >
        <span class="mark" aria-hidden="true">{index < next ? '✓' : '▶'}</span>
        <span class="lab-hidden">{t('run')}</span>
        <code><CodeText text={command} /></code>
      </button>
      {#if reply && index === next - 1}<samp aria-hidden="true">{reply}</samp>{/if}
    </li>
  {/each}
</ul>

<style>
  ul {
    display: grid;
    gap: 5px;
    margin: 0;
    padding: 0;
    list-style: none;
  }

  button {
    position: relative;
    display: flex;
    align-items: baseline;
    gap: 8px;
    width: 100%;
    padding: 7px 10px;
    border: 1px solid var(--lab-line);
    border-radius: var(--lab-radius-small);
    background: var(--lab-sunken);
    line-height: 1.35;
    text-align: start;
  }

  button:hover,
  .next {
    border-color: var(--lab-edge);
  }

  .mark {
    flex: none;
    width: 10px;
    color: var(--lab-muted);
    font-size: 10px;
    font-variant-emoji: text;
  }

  .next .mark {
    color: var(--lab-accent);
  }

  samp {
    display: block;
    margin-top: 3px;
    padding: 7px 10px;
    border-radius: var(--lab-radius-small);
    background: var(--lab-terminal);
    color: var(--lab-terminal-ink);
  }

  samp,
  code {
    font-size: 12.5px;
    white-space: pre-wrap;
    overflow-wrap: anywhere;
  }
</style>
