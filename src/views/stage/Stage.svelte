<script lang="ts">
  import { TERMINAL } from '../../run/jobs';
  import Lazy from '../common/Lazy.svelte';
  import type { Lab } from '../playback/lab.svelte';
  import { shardColor } from '../theme/shard-color';
  import type { ClientPicture } from './clients';
  import Flights from './Flights.svelte';
  import { CLIENT_BOX, layOut, type Point } from './layout';
  import Links from './Links.svelte';
  import { useStageText } from './messages';
  import { describeNode } from './node-words';
  import { isMostlyDown, type NodePicture } from './picture';
  import { shorten } from './routes';
  import StageNode from './StageNode.svelte';

  interface Props {
    lab: Lab;
    nodes: readonly NodePicture[];
    apps: readonly ClientPicture[];
    canAct: boolean;
    hasTerminal: boolean;
    /** The nodes picked so far, while the learner is drawing a partition. */
    picked: readonly string[] | undefined;
    onlasso: (side: readonly string[]) => void;
  }

  let { lab, nodes, apps, canAct, hasTerminal, picked = $bindable(), onlasso }: Props = $props();
  const t = useStageText();
  const loadMenu = (): Promise<typeof import('./NodeMenu.svelte')> => import('./NodeMenu.svelte');

  let width = $state(0);
  let height = $state(0);
  let svg: SVGSVGElement | undefined = $state();
  let menuFor: string | undefined = $state();
  let stroke: Point[] | undefined = $state();

  const usesTerminal = $derived(
    hasTerminal || lab.run.lines.some(({ text }) => text.startsWith('redis-cli')),
  );
  const clients = $derived([
    ...apps,
    ...(usesTerminal ? [{ endpoint: TERMINAL, name: t('you'), kind: 'redis-cli' }] : []),
  ]);
  const layout = $derived(
    layOut(
      lab.roster,
      clients.map(({ endpoint }) => endpoint),
      width,
      height,
    ),
  );
  const tabStop = $derived(nodes.find(({ address }) => address === lab.selected) ?? nodes[0]);
  const showsDown = $derived(!isMostlyDown(nodes));
  const menuNode = $derived(nodes.find(({ address }) => address === menuFor));

  function activate(address: string): void {
    lab.selected = address;
    if (!picked) menuFor = menuFor === address ? undefined : address;
    else if (picked.includes(address)) picked = picked.filter((other) => other !== address);
    else picked = [...picked, address];
  }

  function focusNode(index: number): void {
    svg?.querySelectorAll<SVGElement>('[role=button]')[index]?.focus();
  }

  function onkeydown(event: KeyboardEvent, address: string, index: number): void {
    const move = { ArrowRight: 1, ArrowDown: 1, ArrowLeft: -1, ArrowUp: -1 }[event.key];
    if (move) {
      const next = (index + move + nodes.length) % nodes.length;
      lab.selected = nodes[next]?.address;
      focusNode(next);
    } else if (event.key === 'Enter' || event.key === ' ') activate(address);
    else if (event.key === 'Escape' && picked) picked = undefined;
    else return;
    event.preventDefault();
  }

  function closeMenu(refocus: boolean): void {
    if (refocus && menuNode) focusNode(nodes.indexOf(menuNode));
    menuFor = undefined;
  }

  function extendStroke({ clientX, clientY }: PointerEvent): void {
    const { left = 0, top = 0 } = svg?.getBoundingClientRect() ?? {};
    stroke?.push({ x: clientX - left, y: clientY - top });
  }

  async function endStroke(): Promise<void> {
    const drawn = stroke ?? [];
    stroke = undefined;
    const { cutOffBy } = await import('./lasso');
    const places = [...layout.places].filter(([name]) => lab.roster.nodes.has(name));
    const side = cutOffBy(drawn, new Map(places));
    if (side.length > 0 && side.length < nodes.length) onlasso(side);
  }
</script>

<svelte:window onpointermove={stroke && extendStroke} onpointerup={stroke && endStroke} />

<div class="stage" bind:offsetWidth={width}>
  <div class="gauge" bind:offsetHeight={height}></div>
  {#if nodes.length === 0}
    <p class="lab-muted">{t('noNodes')}</p>
  {:else if width > 0}
    <div class={['scroller', { scrolls: layout.height > height }]}>
      <svg
        bind:this={svg}
        data-picture="stage"
        class={{ drawing: picked }}
        {width}
        height={layout.height}
        role="group"
        aria-label={t('stage')}
        onpointerdown={() => (stroke = picked && [])}
      >
        <Links {lab} {layout} {nodes} />
        <Flights {lab} {layout} part="lines" />
        {#each clients as { endpoint, name, kind } (endpoint)}
          {const { x, y } = $derived(layout.places.get(endpoint) ?? { x: 0, y: 0 })}
          <g class={['client', { viewer: lab.viewAs === endpoint }]} transform="translate({x} {y})">
            <rect
              x={-CLIENT_BOX.width / 2}
              y={-CLIENT_BOX.height / 2}
              width={CLIENT_BOX.width}
              height={CLIENT_BOX.height}
              rx="9"
            />
            <text y="-3">{shorten(name, 11)}</text>
            <text y="13" class="kind">{kind}</text>
          </g>
        {/each}
        {#each nodes as node, index (node.address)}
          {const { x, y } = $derived(layout.places.get(node.address) ?? { x: 0, y: 0 })}
          {const isPicked = $derived(picked?.includes(node.address))}
          <g class="place" style:transform="translate({x}px, {y}px)">
            <circle
              class={['target', { marked: isPicked ?? (lab.viewAs ?? menuFor) === node.address }]}
              r={layout.radius + (layout.detail === 'full' ? 10 : 2.5)}
              fill={shardColor(node.shard)}
              role="button"
              tabindex={node === tabStop ? 0 : -1}
              aria-label={describeNode(t, node, lab.chip(node.master ?? '').label)}
              aria-pressed={isPicked}
              aria-expanded={picked ? undefined : menuFor === node.address}
              onclick={() => activate(node.address)}
              onkeydown={(event) => onkeydown(event, node.address, index)}
            />
            <StageNode {node} {layout} nowUs={node.timer ? lab.nowUs : 0} {showsDown} />
          </g>
        {/each}
        <Flights {lab} {layout} part="labels" />
        {#if stroke}<polyline points={stroke.map(({ x, y }) => `${x},${y}`).join(' ')} />{/if}
      </svg>
    </div>
    {#if menuNode && !picked}
      {const { x, y } = $derived(layout.places.get(menuNode.address) ?? { x: 0, y: 0 })}
      {const left = $derived(
        x + layout.radius + 290 < width ? x + layout.radius + 14 : x - layout.radius - 286,
      )}
      <div
        class="menu"
        style:left="{Math.max(0, left)}px"
        style:top="{Math.max(0, Math.min(y - 60, height - 220))}px"
      >
        {#key menuFor}
          <Lazy
            load={loadMenu}
            props={{ lab, node: menuNode, canAct, hasTerminal, onclose: closeMenu }}
          />
        {/key}
      </div>
    {/if}
  {/if}
</div>

<style>
  .stage {
    position: relative;
    flex: 1;
    min-height: var(--stage-height, 250px);
  }

  .gauge,
  .scroller {
    position: absolute;
    inset: 0;
  }

  .scrolls {
    overflow: hidden auto;
  }

  p {
    margin: 0;
    padding-top: 90px;
    text-align: center;
  }

  svg {
    display: block;
    overflow: visible;
    user-select: none;
  }

  .drawing {
    cursor: crosshair;
    touch-action: none;
  }

  polyline {
    fill: none;
    stroke: var(--lab-danger);
    stroke-width: 2;
    stroke-dasharray: 7 6;
    pointer-events: none;
  }

  .place {
    transition: transform 0.4s;
  }

  .target {
    fill-opacity: 0;
    outline: none;
    cursor: pointer;
  }

  .target:hover {
    fill-opacity: 0.12;
  }

  .target.marked {
    fill-opacity: 0.28;
  }

  .target:focus-visible {
    stroke: var(--lab-accent);
    stroke-width: 2.5;
  }

  .client {
    fill: var(--lab-ink);
    font-size: 13px;
    font-weight: 650;
    text-anchor: middle;
  }

  .client rect {
    fill: var(--lab-surface);
    stroke: var(--lab-ink);
    stroke-width: 1.5;
  }

  .viewer rect {
    stroke-width: 3.5;
  }

  .kind {
    fill: var(--lab-muted);
    font-size: 11.5px;
    font-weight: 400;
  }

  .menu {
    position: absolute;
    z-index: 5;
    width: min(272px, 100%);
  }
</style>
