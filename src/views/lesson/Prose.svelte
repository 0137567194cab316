<script lang="ts">
  import type { Prose } from '../../course/lesson';
  import Commands from './Commands.svelte';
  import { fillWith, useTextContext } from './context';
  import Inlines from './Inlines.svelte';
  import Self from './Prose.svelte';

  let { prose }: { prose: Prose } = $props();
  const context = useTextContext();
</script>

<div class="prose">
  {#each prose as block (block)}
    {#if block.type === 'paragraph'}
      <p><Inlines inlines={block.children} /></p>
    {:else if block.type === 'heading'}
      <svelte:element this={`h${Math.min(Math.max(block.level, 2), 3)}`} class="heading">
        <Inlines inlines={block.children} />
      </svelte:element>
    {:else if block.type === 'list'}
      <svelte:element this={block.ordered ? 'ol' : 'ul'} class="list">
        {#each block.items as item, place (place)}<li><Self prose={item} /></li>{/each}
      </svelte:element>
    {:else if block.type === 'quote'}
      <blockquote><Self prose={block.blocks} /></blockquote>
    {:else if block.type === 'table'}
      {const [head = [], ...rows] = $derived(block.rows)}
      <table class="lab-table">
        <thead>
          <tr>
            {#each head as cell, column (column)}
              <svelte:element this={cell.length > 0 ? 'th' : 'td'}>
                <Inlines inlines={cell} />
              </svelte:element>
            {/each}
          </tr>
        </thead>
        <tbody>
          {#each rows as row, place (place)}
            <tr>
              {#each row as cell, column (column)}<td><Inlines inlines={cell} /></td>{/each}
            </tr>
          {/each}
        </tbody>
      </table>
    {:else if block.type === 'try' && context.run}
      <Commands script={fillWith(context, block.text)} run={context.run} />
    {:else}
      <pre>{fillWith(context, block.text)}</pre>
    {/if}
  {/each}
</div>

<style>
  .prose {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.75em;
    min-width: 0;
    overflow-wrap: break-word;
  }

  .prose:empty {
    display: none;
  }

  p,
  pre,
  blockquote,
  .list {
    margin: 0;
  }

  .heading {
    margin-top: 0.5em;
    font-size: 1.1em;
  }

  .list {
    padding-inline-start: 1.3em;
  }

  li + li {
    margin-top: 0.4em;
  }

  blockquote {
    padding-inline-start: 12px;
    border-inline-start: 3px solid var(--lab-line-strong);
  }

  /* Breaking only between phrases suits short Japanese, but leaves a paragraph ragged. */
  p {
    word-break: normal;
  }

  :global(label) p {
    word-break: inherit;
  }

  td {
    overflow-wrap: anywhere;
    vertical-align: top;
  }

  pre {
    padding: 10px 12px;
    border-radius: var(--lab-radius-small);
    background: var(--lab-sunken);
    font-size: 12.5px;
    white-space: pre-wrap;
    overflow-wrap: anywhere;
  }
</style>
