<script lang="ts">
  import Dialog from '../../../views/common/Dialog.svelte';
  import { SHORTCUTS, singleKeys, type Shortcut } from '../shortcuts';
  import { useDialogText } from './messages';
  import type { DialogProps } from './props';

  let { onclose }: DialogProps = $props();
  const t = useDialogText();
</script>

<Dialog title={t('help')} {onclose}>
  <dl>
    {#each Object.keys(SHORTCUTS) as Shortcut[] as name (name)}
      <div>
        <dt>{t(`key.${name}`)}</dt>
        <dd>
          {#each SHORTCUTS[name] as keys (keys)}<kbd>{keys.replace('Escape', 'Esc')}</kbd>{/each}
        </dd>
      </div>
    {/each}
  </dl>
  <p class="lab-muted">{t('helpNote')}</p>
  <label><input type="checkbox" bind:checked={singleKeys.areOn} /> {t('singleKeys')}</label>
</Dialog>

<style>
  dl {
    columns: 240px;
    column-gap: 28px;
    margin: 0;
  }

  dl div {
    display: flex;
    align-items: center;
    justify-content: space-between;
    padding: 5px 0;
    border-bottom: 1px solid var(--lab-line);
    break-inside: avoid;
  }

  dd {
    display: flex;
    gap: 4px;
    margin-left: 8px;
  }

  kbd {
    min-width: 24px;
    padding: 0 6px;
    border: 1px solid var(--lab-line-strong);
    border-radius: 5px;
    background: var(--lab-sunken);
    text-align: center;
  }

  p {
    font-size: 13px;
  }
</style>
