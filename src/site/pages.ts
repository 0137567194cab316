import type { Component } from 'svelte';
import type { Route } from './frame/router';

export const SECTIONS = ['course', 'sandbox', 'tools', 'classroom'] as const;

interface Page {
  /** The header's link that is lit on this page. */
  readonly section?: (typeof SECTIONS)[number];
  /** It has no header, as inside another site's frame. */
  readonly isBare?: boolean;
  readonly load: () => Promise<{
    default: Component<{ route: Route }> | Component<Record<string, never>>;
  }>;
}

/** By the first segment of the hash. A page may take the `route` as a prop. */
export const PAGES = new Map<string, Page>([
  ['', { load: () => import('./home/HomePage.svelte') }],
  ['course', { section: 'course', load: () => import('./course/CoursePage.svelte') }],
  ['lesson', { section: 'course', load: () => import('./lesson/LessonPage.svelte') }],
  ['author', { section: 'course', load: () => import('./author/AuthorPage.svelte') }],
  ['sandbox', { section: 'sandbox', load: () => import('./sandbox/SandboxPage.svelte') }],
  ['tools', { section: 'tools', load: () => import('./tools/ToolsPage.svelte') }],
  ['embed', { isBare: true, load: () => import('./embed/FramePage.svelte') }],
  ['classroom', { section: 'classroom', load: () => import('./classroom/ClassroomPage.svelte') }],
]);
