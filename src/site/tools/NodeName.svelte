<script lang="ts">
  import { shardColor } from '../../views/theme/shard-color';
  import { useToolsText } from './messages';

  interface Props {
    label: string;
    role: 'master' | 'replica';
    shard: number | undefined;
  }

  let { label, role, shard }: Props = $props();
  const t = useToolsText();
</script>

<span class="node" style:--shard={shardColor(shard)}>
  <span class={['mark', role]} role="img" aria-label={t(role)} title={t(role)}></span>{label}
</span>

<style>
  .node {
    display: inline-flex;
    align-items: baseline;
    gap: 6px;
    font: 500 12.5px/1.6 var(--lab-mono);
    overflow-wrap: anywhere;
  }

  .mark {
    flex: none;
    width: 10px;
    height: 10px;
    border: 2px solid var(--shard);
    border-radius: 50%;
  }

  .master {
    background: var(--shard);
  }
</style>
