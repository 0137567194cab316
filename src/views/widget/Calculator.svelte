<script lang="ts">
  import HashTagExplorer from '../lesson/figures/HashTagExplorer.svelte';

  let { value }: { value: string } = $props();
  let key = $derived(value);
</script>

<div class="lab-card">
  <HashTagExplorer inputs={{ key }} onchange={(inputs) => (key = String(inputs.key))} />
</div>

<style>
  div {
    padding: 20px 16px 4px;
  }
</style>
