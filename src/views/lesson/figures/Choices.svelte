<script lang="ts" generics="Choice extends number | string">
  interface Props {
    legend: string;
    values: readonly Choice[];
    value: Choice;
    label?: (value: Choice) => string;
    onchange: (value: Choice) => void;
  }

  let { legend, values, value, label = String, onchange }: Props = $props();
</script>

<fieldset>
  <legend>{legend}</legend>
  {#each values as each (each)}
    <button
      type="button"
      class={['lab-button small', { primary: each === value }]}
      aria-pressed={each === value}
      onclick={() => onchange(each)}
    >
      {label(each)}
    </button>
  {/each}
</fieldset>

<style>
  fieldset {
    display: flex;
    flex-wrap: wrap;
    gap: 6px;
    margin: 0;
    padding: 0;
    border: 0;
  }

  legend {
    margin-block-end: 6px;
    padding: 0;
    font-weight: 600;
  }
</style>
