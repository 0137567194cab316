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
  let Loaded: Component<Props> | undefined = $state.raw();
  let hasFailed = $state(false);

  $effect.pre(() => {
    const asked = loader;
    [Loaded, hasFailed] = [undefined, false];
    asked()
      .then(async (module) => {
        await locale.ready();
        if (asked === loader) Loaded = module.default;
      })
      .catch(() => (hasFailed = true));
  });
</script>

{#if Loaded}
  <Loaded {...props} />
{:else if hasFailed}
  <p role="alert">{t('loadFailed')}</p>
{:else}
  <p class="waiting lab-muted">{t('loading')}</p>
{/if}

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
