<script lang="ts" generics="Props extends Record<string, unknown>">
  import type { Component } from 'svelte';
  import { useLocale } from '../i18n/locale.svelte';
  import { useCommonText } from './messages';

  interface LazyProps {
    load: () => Promise<{ default: Component<Props> }>;
    props: Props;
  }

  let { load, props }: LazyProps = $props();
  const locale = useLocale();
  const t = useCommonText();

  const loader = $derived(load);
  const loading = $derived(
    loader().then(async (module) => {
      await locale.ready();
      return module.default;
    }),
  );
</script>

{#await loading}
  <p class="waiting lab-muted">{t('loading')}</p>
{:then Loaded}
  <Loaded {...props} />
{:catch}
  <p role="alert">{t('loadFailed')}</p>
{/await}

<style>
  p {
    margin: 0;
    padding: 24px;
    text-align: center;
  }

  /* Most loads end before it would show. */
  .waiting {
    animation: appear 0.4s step-end;
  }

  @keyframes appear {
    from {
      visibility: hidden;
    }
  }
</style>
