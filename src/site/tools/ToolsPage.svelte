<script lang="ts">
  import type { Route } from '../frame/router';
  import TabbedPage from '../parts/TabbedPage.svelte';
  import CheckUpTool from './check-up/CheckUpTool.svelte';
  import ImportTool from './import/ImportTool.svelte';
  import KeysTool from './keys/KeysTool.svelte';
  import { useToolsText } from './messages';
  import WhatIfTool from './what-if/WhatIfTool.svelte';

  const TOOLS = [
    { id: 'import', path: '', Tool: ImportTool },
    { id: 'checkUp', path: 'check-up', Tool: CheckUpTool },
    { id: 'whatIf', path: 'what-if', Tool: WhatIfTool },
    { id: 'keys', path: 'keys', Tool: KeysTool },
  ] as const;

  let { route }: { route: Route } = $props();
  const t = useToolsText();
  const current = $derived(TOOLS.find(({ path }) => path === route.path[0]) ?? TOOLS[0]);
</script>

<TabbedPage
  label={t('tools')}
  tabs={TOOLS.map(({ id, path }) => ({
    href: `#/tools${path && `/${path}`}`,
    name: t(`${id}.tab`),
  }))}
  current={TOOLS.indexOf(current)}
  note={t('private')}
  title={t(`${current.id}.title`)}
  lead={t(`${current.id}.lead`)}
>
  <current.Tool />
</TabbedPage>
