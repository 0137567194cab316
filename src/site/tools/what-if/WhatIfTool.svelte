<script lang="ts">
  import { settledScript } from '../../../analysis/formed-cluster';
  import WithCluster from '../WithCluster.svelte';
  import ExperimentForm from './ExperimentForm.svelte';
  import Results from './Results.svelte';
  import { runner } from './experiment.svelte';
</script>

<WithCluster>
  {#snippet children(cluster)}
    {const setup = $derived(settledScript(cluster))}
    <ExperimentForm {setup} />
    {#if runner.plan?.experiment.setup === setup}
      <Results plan={runner.plan} trials={runner.trials} />
    {/if}
  {/snippet}
</WithCluster>
