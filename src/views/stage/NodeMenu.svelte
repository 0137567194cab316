<script lang="ts">
  import NodeChip from '../nodes/NodeChip.svelte';
  import type { Lab } from '../playback/lab.svelte';
  import { useStageText } from './messages';
  import { actionsFor } from './node-actions';
  import { captionOf, opinionOf } from './node-words';
  import { keyCountOf, type NodePicture } from './picture';

  interface Props {
    lab: Lab;
    node: NodePicture;
    canAct: boolean;
    hasTerminal: boolean;
    onclose: (refocus: boolean) => void;
  }

  let { lab, node, canAct, hasTerminal, onclose }: Props = $props();
  const t = useStageText();
  let menu: HTMLElement;
  let previewed: string | undefined = $state();

  const keys = $derived(keyCountOf(lab.world, node.address, lab.viewAs));
  const actions = $derived(canAct ? actionsFor(lab.world, node, hasTerminal) : []);
  const isViewer = $derived(lab.viewAs === node.address);
  const details = $derived([
    node.role === 'replica' && t('replicaOf', { master: lab.chip(node.master ?? '').label }),
    node.role === 'master' && node.epoch !== undefined && t('epoch', { epoch: node.epoch }),
    keys !== undefined && t('keyCount', { count: keys }),
    opinionOf(t, node),
    node.isDown && t('down'),
  ]);

  $effect(() => menu.querySelector('button')?.focus({ preventScroll: true }));

  function choose(act: () => unknown): void {
    act();
    onclose(true);
  }

  function onkeydown(event: KeyboardEvent): void {
    if (event.key !== 'Escape') return;
    event.stopPropagation();
    onclose(true);
  }

  function closeIfOutside(event: Event): void {
    // A press on a node is that node's to handle.
    const isOwn = (target: EventTarget): boolean =>
      target === menu || (target instanceof SVGElement && target.role === 'button');
    if (!event.composedPath().some(isOwn)) onclose(false);
  }
</script>

<svelte:window onpointerdown={closeIfOutside} onfocusin={closeIfOutside} />

<div
  bind:this={menu}
  class="lab-card"
  role="dialog"
  tabindex="-1"
  aria-label={t('nodeNamed', { node: node.label })}
  {onkeydown}
>
  <p class="title"><NodeChip {node} /> {captionOf(t, node)}</p>
  <p class="lab-muted">{details.filter(Boolean).join(' · ')}</p>
  <div class="actions">
    {#each actions as [name, line] (name)}
      <button
        class={['lab-button small', { danger: name === 'kill' }]}
        onclick={() => choose(() => lab.submit(line))}
        onfocus={() => (previewed = line)}
        onpointerenter={() => (previewed = line)}
      >
        {t(`action.${name}`)}
      </button>
    {/each}
    <button
      class="lab-button small"
      onclick={() => choose(() => (lab.viewAs = isViewer ? undefined : node.address))}
    >
      {t(isViewer ? 'viewAsEveryone' : 'viewAsThis')}
    </button>
  </div>
  {#if previewed}<code aria-hidden="true">$ {previewed}</code>{/if}
</div>

<style>
  .lab-card {
    padding: 12px;
    box-shadow: var(--lab-shadow);
    font-size: 12.5px;
  }

  p {
    margin: 0 0 2px;
  }

  .title {
    font-size: 14px;
    font-weight: 600;
  }

  .actions {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 6px;
    margin-top: 8px;
  }

  .actions button {
    padding: 0 4px;
  }

  code {
    display: block;
    margin-top: 8px;
    color: var(--lab-muted);
  }
</style>
