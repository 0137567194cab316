import type { Snippet } from 'svelte';

/** Buttons that the open page puts in the header. The page takes them away when it closes. */
export const pageTools: { snippet?: Snippet } = $state({});
