<script lang="ts">
  import type { Component } from 'svelte';
  import Lazy from '../../views/common/Lazy.svelte';
  import type { Route } from '../frame/router';
  import '../tools/tools.css';
  import './classroom.css';

  type Loader = () => Promise<{ default: Component<{ route: Route }> }>;

  // Apart, so that a student doesn't load the instructor's pages.
  const loadTeacher: Loader = () => import('./TeacherPage.svelte');
  const LOADERS = new Map<string | undefined, Loader>([
    ['work', () => import('./work/WorkPage.svelte')],
    ['lms', () => import('./work/LmsPage.svelte')],
    ['slides', () => import('./present/SlidesPage.svelte')],
  ]);

  let { route }: { route: Route } = $props();
  const load = $derived(LOADERS.get(route.path[0]) ?? loadTeacher);
</script>

{#key load}<Lazy {load} props={{ route }} />{/key}
