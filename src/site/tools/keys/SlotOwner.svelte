<script lang="ts">
  import { hasSlot } from '../../../engine/cluster/slot-ranges';
  import { useToolsText } from '../messages';
  import NodeName from '../NodeName.svelte';
  import type { Owner } from './owners';

  let { slot, owners }: { slot: number; owners: readonly Owner[] } = $props();
  const t = useToolsText();
  const shard = $derived(owners.findIndex(({ slots }) => hasSlot(slots, slot)));
  const owner = $derived(owners[shard]);
</script>

{#if owner}<NodeName label={owner.label} role="master" {shard} />{:else}{t('keys.noOwner')}{/if}
