<script lang="ts">
  import { downloadFile } from '../common/download';
  import { useExportText } from './messages';

  interface Props {
    picture: 'stage' | 'sequence' | 'statechart';
    /** The drawings on screen that make it up, from the top down. */
    find: () => Iterable<SVGSVGElement> | Promise<Iterable<SVGSVGElement>>;
  }

  let { picture, find }: Props = $props();
  const t = useExportText();
  // A PNG is drawn from a blob: image, which the CSP of a widget's host may forbid.
  let element: HTMLElement | undefined = $state();
  const isInWidget = $derived(element?.getRootNode() instanceof ShadowRoot);
  const formats = $derived(isInWidget ? (['SVG'] as const) : (['SVG', 'PNG'] as const));
  let hasFailed = $state(false);

  async function save(format: 'SVG' | 'PNG'): Promise<void> {
    const { pictureOf, pngOf } = await import('./picture');
    const drawn = pictureOf([...(await find())], t(picture));
    const name = `cluster-lab-${picture}.${format.toLowerCase()}`;
    if (format === 'SVG') return downloadFile(name, drawn.svg, 'image/svg+xml');
    const png = await pngOf(drawn).catch(() => undefined);
    hasFailed = !png;
    if (png) downloadFile(name, png, png.type);
  }
</script>

<span class="buttons" bind:this={element}>
  {#each formats as format (format)}
    <button
      class="lab-button small"
      aria-label={t('save', { picture: t(picture), format })}
      onclick={() => save(format)}
    >
      <svg viewBox="0 0 12 12" aria-hidden="true"><path d="M6 1v7M3 5l3 3 3-3M2 11h8" /></svg>
      {format}
    </button>
  {/each}
</span>
{#if hasFailed}<span role="alert">{t('noPng')}</span>{/if}

<style>
  .buttons {
    display: inline-flex;
    gap: 6px;
  }

  svg {
    width: 11px;
    fill: none;
    stroke: currentColor;
    stroke-width: 1.3;
  }
</style>
