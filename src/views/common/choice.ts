import type { Attachment } from 'svelte/attachments';

/** As `bind:value` on a select of strings, which would add 0.6 kB of Svelte to every widget. */
export const choice =
  (value: string, choose: (value: string) => void): Attachment<HTMLSelectElement> =>
  (select) => {
    select.value = value;
    select.onchange = () => choose(select.value);
  };
