<script lang="ts">
  interface Props {
    label: string;
    hint?: string;
    value: string;
  }

  let { label, hint = label, value = $bindable() }: Props = $props();
</script>

<input class="lab-field small" type="search" aria-label={label} placeholder={hint} bind:value />

<style>
  input {
    flex: 1 1 90px;
    min-width: 0;
  }
</style>
