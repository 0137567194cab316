<script lang="ts">
  import { asList, isList, NodeValue } from '../../course/expression/values';
  import type { Inline } from '../../course/lesson';
  import NodeChip from '../nodes/NodeChip.svelte';
  import { fillWith, shownValue, useTextContext } from './context';
  import Inlines from './Inlines.svelte';

  let { inlines }: { inlines: readonly Inline[] } = $props();
  const context = useTextContext();
</script>

{#each inlines as inline, index (index)}
  {#if typeof inline === 'string'}
    {inline}
  {:else if inline.type === 'code'}
    <code>{fillWith(context, inline.text)}</code>
  {:else if inline.type === 'value'}
    {const value = $derived(context.valueOf(inline.value))}
    {#each isList(value) ? asList(value) : [value] as item, place (place)}
      {#if place > 0}<span>,&#32;</span>{/if}{#if item instanceof NodeValue}<NodeChip
          node={{ label: item.label, shard: context.lab?.chip(item.address).shard }}
        />{:else}{shownValue(item)}{/if}
    {/each}
  {:else if inline.type === 'link'}
    {const isOutside = $derived(!inline.href.startsWith('#'))}
    <a href={inline.href} target={isOutside ? '_blank' : undefined} rel="noreferrer">
      <Inlines inlines={inline.children} />
    </a>
  {:else}
    <svelte:element this={inline.type}><Inlines inlines={inline.children} /></svelte:element>
  {/if}
{/each}

<style>
  code {
    padding: 0.08em 0.3em;
    border-radius: 4px;
    background: color-mix(in srgb, var(--lab-ink) 7%, transparent);
    font-size: 0.86em;
    overflow-wrap: break-word;
    box-decoration-break: clone;
  }
</style>
