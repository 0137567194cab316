<script lang="ts">
  interface Props {
    label: string;
    accept?: string;
    multiple?: boolean;
    look?: 'primary' | 'small';
    /** Called for each file that was chosen, one after another. */
    onfile: (file: File) => unknown;
  }

  let { label, accept, multiple, look, onfile }: Props = $props();
  let input: HTMLInputElement;

  async function take(): Promise<void> {
    const files = [...(input.files ?? [])];
    // So that choosing the same file again is a change too.
    input.value = '';
    for (const file of files) await onfile(file);
  }
</script>

<button type="button" class={['lab-button', look]} onclick={() => input.click()}>{label}</button>
<input type="file" hidden {accept} {multiple} bind:this={input} onchange={take} />
