<script lang="ts">
  import { pairs } from 'd3-array';
  import { faultBetween } from '../../engine/simulation/network';
  import { steadily } from '../common/steadily';
  import type { Lab } from '../playback/lab.svelte';
  import { shardColor } from '../theme/shard-color';
  import type { Layout, Point } from './layout';
  import type { NodePicture } from './picture';
  import { pathOf, pointOn, routeBetween } from './routes';

  interface Props {
    lab: Lab;
    layout: Layout;
    nodes: readonly NodePicture[];
  }

  let { lab, layout, nodes }: Props = $props();

  // Beyond this the full mesh is a grey blur.
  const MOST_MESHED = 9;

  const faults = $derived.by(
    steadily(() => (lab.viewAs === undefined ? lab.world.network.faults : [])),
  );
  const isCut = (a: string, b: string, port: 'bus' | 'client'): boolean =>
    faults.length > 0 && faultBetween(lab.world, a, b, port) !== undefined;
  const path = (a: string, b: string): string => {
    const route = routeBetween(layout, a, b);
    return route ? pathOf(route) : '';
  };

  const mesh = $derived.by(() => {
    if (nodes.length > MOST_MESHED) return '';
    const alive = nodes.filter(({ process, role }) => process !== 'stopped' && role !== 'unknown');
    const isLinked = (a: string, b: string): boolean =>
      !isCut(a, b, 'bus') &&
      !!lab.world.nodes.get(a)?.cluster.peers.some(({ host, port }) => `${host}:${port}` === b);
    const at = (address: string): string =>
      `${layout.places.get(address)?.x} ${layout.places.get(address)?.y}`;
    return alive
      .flatMap(({ address: a }, index) =>
        alive
          .slice(index + 1)
          .map(({ address: b }) => (isLinked(a, b) ? `M${at(a)}L${at(b)}` : '')),
      )
      .join('');
  });

  const streams = $derived(
    nodes.flatMap(({ address, master, shard, process }) => {
      const route = master && process !== 'stopped' && routeBetween(layout, master, address);
      if (!route) return [];
      const source = nodes.find((node) => node.address === master);
      const isBlocked = isCut(master, address, 'client');
      const isBroken = isBlocked || source?.process === 'stopped';
      return [{ address, route, shard, isBlocked, isBroken }];
    }),
  );

  const cuts = $derived(
    faults.flatMap(
      (fault) => (fault.type === 'cut' && routeBetween(layout, ...fault.between)) || [],
    ),
  );
  const crosses = $derived(
    [
      ...cuts,
      ...streams
        .filter(({ isBlocked }) => isBlocked && layout.detail === 'full')
        .map(({ route }) => route),
    ].map((route) => pointOn(route, 0.5)),
  );

  const session = $derived.by(() => {
    const { sessions, terminal } = lab.run.state.shell;
    const { address, connection } = sessions.get(terminal) ?? {};
    return address && connection !== undefined ? path('terminal', address) : '';
  });

  /** Each side is drawn as one island: along the ring between neighbours, and bridged elsewhere. */
  const islands = $derived(
    faults.flatMap((fault) => {
      if (fault.type !== 'partition') return [];
      const side = fault.side.filter((node) => layout.places.has(node));
      const beside = [...lab.world.network.places].filter(
        ([client, node]) => layout.places.has(client) && side.includes(node),
      );
      const neighbours =
        layout.ring.length > 2 ? pairs([...layout.ring, layout.ring[0] ?? '']) : [];
      const joined = neighbours.filter((pair) => pair.every((node) => side.includes(node)));
      const alone = side.filter((node) => !joined.flat().includes(node));
      const spans = [...joined, ...alone.map((node) => [node, node])];
      const isFull = layout.detail === 'full';
      const reach = isFull
        ? Math.max(layout.radius + 35, 62)
        : layout.radius + (layout.ring.length ? 9 : 3);
      // Each end reaches out to take in its node's captions.
      const centre = (name: string): Point =>
        shifted(name, 0, isFull ? (layout.captionsAbove.has(name) ? -22 : 22) : 0);
      const land = [
        ...spans.map(([a = '', b = '']) => capsule(centre(a), centre(b), reach)),
        ...beside.map(([client]) => capsule(shifted(client, -24, 0), shifted(client, 24, 0), 33)),
      ];
      const heads = side.filter((node) => !joined.some(([, later]) => later === node));
      const bridges = [...beside, ...(isFull ? pairs(heads) : [])].map((ends) => path(...ends));
      return { land: land.join(''), bridges: bridges.join('') };
    }),
  );

  function shifted(name: string, right: number, down: number): Point {
    const { x = 0, y = 0 } = layout.places.get(name) ?? {};
    return { x: x + right, y: y + down };
  }

  function capsule(a: Point, b: Point, r: number): string {
    const angle = Math.atan2(b.y - a.y, b.x - a.x);
    const edge = ({ x, y }: Point, side: number): string =>
      `${x + side * r * Math.sin(angle)} ${y - side * r * Math.cos(angle)}`;
    const turn = `A${r} ${r} 0 0 1 `;
    return `M${edge(a, 1)}L${edge(b, 1)}${turn}${edge(b, -1)}L${edge(a, -1)}${turn}${edge(a, 1)}Z`;
  }
</script>

<g aria-hidden="true" fill="none">
  {#each layout.cells as { x, y, width, height, shard } (shard.id)}
    <g style:--shard={shardColor(shard.index)}>
      <rect class="cell" {x} {y} {width} {height} rx="9" />
      {#if layout.detail === 'dot'}
        {const master = $derived(
          nodes.find((node) => node.shard === shard.index && node.role === 'master'),
        )}
        <text x={x + width / 2} y={y + 12}>{master?.label.slice(-7)}</text>
      {/if}
    </g>
  {/each}
  {#each islands as { land, bridges }, index (index)}
    <path class="shore" d={land} stroke-width="3.5" />
    <path class="shore" d={bridges} stroke-width="19.5" />
    <path class="island" d={land} />
    <path class="bridge" d={bridges} stroke-width="16" />
  {/each}
  <path class="mesh" d={mesh} />
  <path class="session" d={session} />
  {#each streams as { address, route, shard, isBroken } (address)}
    <path class={['stream', { broken: isBroken }]} d={pathOf(route)} stroke={shardColor(shard)} />
  {/each}
  {#each cuts as route, index (index)}<path class="cut" d={pathOf(route)} />{/each}
  {#each crosses as { x, y }, index (index)}
    <g class="cross" transform="translate({x} {y})">
      <circle r="10" />
      <path d="M-3.5-3.5 3.5 3.5m0-7-7 7" />
    </g>
  {/each}
</g>

<style>
  .cell {
    fill: color-mix(in srgb, var(--shard) 9%, var(--lab-surface));
  }

  text {
    fill: var(--lab-ink);
    font: 600 10.5px var(--lab-mono);
    text-anchor: middle;
  }

  /* The fill covers the inner half of the stroke, and every stroke where two shapes overlap. */
  .shore {
    stroke: var(--lab-danger);
    stroke-dasharray: 7 6;
  }

  .island {
    fill: var(--lab-danger-soft);
  }

  .bridge {
    stroke: var(--lab-danger-soft);
  }

  .mesh {
    stroke: var(--lab-line);
    opacity: 0.75;
  }

  .session {
    stroke: var(--lab-edge);
    stroke-width: 1.5;
  }

  .stream {
    stroke-width: 3;
    stroke-linecap: round;
    opacity: 0.55;
  }

  .broken {
    stroke-dasharray: 0.5 7;
  }

  .cut {
    stroke: var(--lab-danger);
    stroke-width: 1.5;
    stroke-dasharray: 7 6;
  }

  .cross {
    fill: var(--lab-surface);
    stroke: var(--lab-danger);
    stroke-width: 1.5;
    stroke-linecap: round;
  }
</style>
