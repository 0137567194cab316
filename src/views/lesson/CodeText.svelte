<script lang="ts">
  let { text }: { text: string } = $props();
</script>

<!-- A line may break between words, but not at the hyphens of an option. -->
{#each text.split(/(?<=^|\s)(-[\w-]{1,30})(?=\s|$)/) as part, at (at)}
  {#if at % 2}<span>{part}</span>{:else}{part}{/if}
{/each}

<style>
  span {
    white-space: nowrap;
  }
</style>
