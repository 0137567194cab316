<script lang="ts">
  import type { WorkbenchProps } from './props';

  let { figure }: WorkbenchProps = $props();
</script>

{@render figure?.()}
