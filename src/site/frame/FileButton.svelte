<script lang="ts">
  interface Props {
    label: string;
    accept: string;
    onfile: (file: File) => void;
  }

  let { label, accept, onfile }: Props = $props();
  let input: HTMLInputElement;

  function take(): void {
    const file = input.files?.[0];
    if (file) onfile(file);
    // So that choosing the same file again is a change too.
    input.value = '';
  }
</script>

<button type="button" class="lab-button" onclick={() => input.click()}>{label}</button>
<input type="file" hidden {accept} bind:this={input} onchange={take} />
