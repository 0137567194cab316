<script lang="ts">
  import type { Snippet } from 'svelte';
  import { useCommonText } from './messages';

  interface Props {
    title: string;
    isWide?: boolean;
    onclose: () => void;
    children: Snippet;
  }

  let { title, isWide = false, onclose, children }: Props = $props();
  const t = useCommonText();
  const id = $props.id();
  let dialog: HTMLDialogElement;

  /** Unlike removing it, this gives the focus back to whatever opened it. */
  export function close(): void {
    dialog.close();
  }
</script>

<dialog
  bind:this={dialog}
  class={['lab-card', { wide: isWide }]}
  aria-labelledby={id}
  closedby="any"
  {onclose}
  {@attach (element) => element.showModal()}
>
  <div class="head">
    <h2 {id}>{title}</h2>
    <button class="lab-button small quiet" onclick={close}>{t('close')}</button>
  </div>
  {@render children()}
</dialog>

<style>
  dialog {
    width: 600px;
    max-width: calc(100vw - 16px);
    padding: 18px clamp(14px, 4vw, 24px) 24px;
    box-shadow: var(--lab-shadow);
    color: inherit;
    font-size: 14px;
  }

  dialog::backdrop {
    background: #0f121873;
  }

  .wide {
    width: 980px;
  }

  .head {
    display: flex;
    align-items: center;
    justify-content: space-between;
    margin-bottom: 14px;
  }

  h2 {
    font-size: 19px;
  }
</style>
