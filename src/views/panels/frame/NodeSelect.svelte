<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Lab } from '../../playback/lab.svelte';

  interface Props {
    lab: Lab;
    label: string;
    value: string | undefined;
    /** The name of an option that picks no node. */
    all?: string;
    /** More options, after the nodes. */
    children?: Snippet;
  }

  let { lab, label, value = $bindable(), all, children }: Props = $props();
</script>

<select class="lab-field small" aria-label={label} bind:value>
  {#if all}<option value={undefined}>{all}</option>{/if}
  {#each lab.roster.nodes as [address, node] (address)}
    <option value={address}>{node.label}</option>
  {/each}
  {@render children?.()}
</select>

<style>
  select {
    max-width: 11em;
  }
</style>
