<script lang="ts">
  import type { Fact } from '../../../engine/facts';
  import { causeChain, ruleOf } from '../../../run/observe/why';
  import { excerpt } from '../../../run/excerpt';
  import type { Part } from '../../i18n/format';
  import Rich from '../../i18n/Rich.svelte';
  import { useNarrationText } from '../../narration/messages';
  import { sentenceOf } from '../../narration/sentence';
  import type { Lab } from '../../playback/lab.svelte';
  import { useWhyText } from './messages';
  import { useRuleText } from './rule-messages';
  import { messageValues } from './values';

  let { lab, subject }: { lab: Lab; subject: Fact } = $props();
  const t = useWhyText();
  const narration = useNarrationText();
  const rules = useRuleText();

  const run = $derived(lab.run);
  const chain = $derived(causeChain(run, subject.id).reverse());

  function describe(fact: Fact): { event: Part[]; rule: Part[] | undefined } {
    if (fact.type === 'lineStarted') {
      const line = excerpt(run.lines[fact.line]?.text ?? '');
      return { event: t.rich('youRan', { line }), rule: undefined };
    }
    const { name, nodes, numbers } = ruleOf(fact);
    const values = messageValues(lab, nodes, numbers);
    // A catalogue answers a key that it lacks with the key itself.
    const find = (...keys: string[]): Part[] | undefined => {
      const key = (keys as Parameters<typeof rules>[0][]).find((each) => rules(each) !== each);
      return key && rules.rich(key, values);
    };
    return {
      event: find(`did.${fact.type}`) ?? narration.rich(...sentenceOf(fact, (id) => lab.chip(id))),
      rule: find(name, fact.type),
    };
  }

  function jump(fact: Fact): void {
    // The chain stays as it is while its links are visited.
    lab.explained = subject.id;
    lab.seek(fact);
  }
</script>

<ol aria-label={t('causes')}>
  {#each chain as fact (fact.id)}
    {const { event, rule } = $derived(describe(fact))}
    {const seconds = $derived((fact.atUs / 1e6).toFixed(3))}
    <li class={{ here: fact.step === lab.cursor.step }}>
      <button
        class="lab-link"
        aria-label={t('jump', { seconds })}
        disabled={fact.step < lab.origin.step}
        onclick={() => jump(fact)}
      >
        {t('time', { seconds })}
      </button>
      <div>
        <p class="event"><Rich parts={event} /></p>
        {#if rule}<p class="lab-muted"><Rich parts={rule} /></p>{/if}
      </div>
    </li>
  {/each}
</ol>

<style>
  ol {
    margin: 0;
    padding: 0;
    list-style: none;
  }

  li {
    display: grid;
    grid-template-columns: 68px minmax(0, 1fr);
    align-items: start;
    gap: 10px;
  }

  button {
    min-height: 24px;
    font: 12px var(--lab-mono);
    text-align: end;
    white-space: nowrap;
  }

  button:disabled {
    text-decoration: none;
    cursor: default;
  }

  div {
    position: relative;
    padding: 2px 0 8px 12px;
    border-left: 2px solid var(--lab-line);
  }

  li:last-child div {
    border-color: transparent;
  }

  div::before {
    content: '';
    position: absolute;
    top: 7px;
    left: -6px;
    width: 10px;
    height: 10px;
    border: 2px solid var(--lab-ink);
    border-radius: 50%;
    background: var(--lab-surface);
  }

  .here div::before {
    background: var(--lab-ink);
  }

  p {
    margin: 0;
    font-size: 13px;
    line-height: 1.45;
    overflow-wrap: anywhere;
  }

  .event {
    font-weight: 500;
  }

  li:first-child .event {
    font-size: 14px;
    font-weight: 600;
  }
</style>
