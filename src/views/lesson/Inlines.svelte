<script lang="ts">
  import { isList, NodeValue, type Value } from '../../course/expression/values';
  import type { Inline } from '../../course/lesson';
  import NodeChip from '../nodes/NodeChip.svelte';
  import CodeText from './CodeText.svelte';
  import { fillWith, shownValue, useTextContext } from './context';
  import Inlines from './Inlines.svelte';

  let { inlines }: { inlines: readonly Inline[] } = $props();
  const context = useTextContext();

  function valuesOf(inline: Inline): readonly Value[] {
    if (typeof inline === 'string' || inline.type !== 'value') return [];
    const value = context.valueOf(inline.value);
    return isList(value) ? value : [value];
  }
</script>

<!-- Another language has other pieces in the same places, so none is reused. -->
{#each inlines as inline, index (typeof inline === 'string' ? index : inline)}
  {#if typeof inline === 'string'}
    {inline}
  {:else if inline.type === 'code'}
    <code><CodeText text={fillWith(context, inline.text)} /></code>
  {:else if inline.type === 'value'}
    {#each valuesOf(inline) as item, place (place)}
      {#if place > 0}<span>,&#32;</span>{/if}{#if item instanceof NodeValue}<NodeChip
          node={{ label: item.label, shard: context.lab?.chip(item.address).shard }}
        />{:else}{shownValue(item)}{/if}
    {/each}
  {:else if inline.type === 'link'}
    <a href={inline.href} target={/^#/.test(inline.href) ? undefined : '_blank'} rel="noreferrer">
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
