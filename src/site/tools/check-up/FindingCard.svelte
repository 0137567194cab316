<script lang="ts">
  import { NEW_NODE, type Finding } from '../../../analysis/check-up/finding';
  import type { ImportedCluster } from '../../../analysis/import/imported';
  import { twinScript } from '../../../analysis/twin';
  import Rich from '../../../views/i18n/Rich.svelte';
  import CodeBlock from '../CodeBlock.svelte';
  import { useToolsText } from '../messages';
  import PastedNodeName from '../PastedNodeName.svelte';
  import { sandboxLink } from '../../../run/sandbox-link';

  let { finding, cluster }: { finding: Finding; cluster: ImportedCluster } = $props();
  const t = useToolsText();
  const { kind, severity, details } = $derived(finding);
  const mend = $derived(finding.mend.join('\n'));
  const scene = $derived({ setup: twinScript(cluster), script: finding.watch.join('\n') });
</script>

<section class="lab-card tools-card">
  <div class="tools-columns">
    <div class="tools-stack">
      <div class="tools-row">
        <span
          class={['tools-badge', { bad: severity === 'broken', warning: severity === 'fragile' }]}
        >
          {t(`checkUp.${severity}`)}
        </span>
        <h2>{t(`${kind}.title`, details)}</h2>
      </div>
      {#if finding.nodes.length > 0}
        <div class="tools-row">
          {#each finding.nodes as node (node.id)}
            <PastedNodeName {node} nodes={cluster.nodes} />
          {/each}
        </div>
      {/if}
      <p><Rich parts={t.rich(`${kind}.consequence`, details)} /></p>
      <div class="tools-row">
        <a class="lab-button" href={sandboxLink(scene)}>{t('checkUp.watch')}</a>
        <a class="lesson" href="#/lesson/{finding.lesson}">{t('checkUp.lesson')}</a>
      </div>
    </div>
    <div class="mend tools-stack">
      <h3 class="lab-eyebrow">{t('checkUp.mend')}</h3>
      <p><Rich parts={t.rich(`${kind}.advice`)} /></p>
      <CodeBlock code={mend} label={t('checkUp.mend')} />
      {#if mend.includes(NEW_NODE)}
        <p class="lab-muted"><Rich parts={t.rich('checkUp.newNode', { node: NEW_NODE })} /></p>
      {/if}
    </div>
  </div>
</section>

<style>
  .tools-columns {
    gap: 18px 36px;
  }

  .tools-stack {
    gap: 10px;
  }

  h2 {
    overflow-wrap: anywhere;
  }

  .mend,
  .lesson {
    font-size: 14px;
  }

  .lesson {
    padding: 6px;
  }
</style>
