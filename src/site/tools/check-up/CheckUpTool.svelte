<script lang="ts">
  import { checkUp } from '../../../analysis/check-up/check-up';
  import { useToolsText } from '../messages';
  import WithCluster from '../WithCluster.svelte';
  import FindingCard from './FindingCard.svelte';

  const t = useToolsText();
</script>

<WithCluster>
  {#snippet children(cluster)}
    {#each checkUp(cluster) as finding, index (index)}
      <FindingCard {finding} {cluster} />
    {:else}
      <section class="lab-card tools-card">
        <h2>{t('checkUp.clean')}</h2>
        <p><a href="#/tools/what-if">{t('checkUp.toWhatIf')}</a></p>
      </section>
    {/each}
    <p class="tools-note">{t('checkUp.scope')}</p>
  {/snippet}
</WithCluster>
