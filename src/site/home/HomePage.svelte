<script lang="ts">
  import Lazy from '../../views/common/Lazy.svelte';
  import Rich from '../../views/i18n/Rich.svelte';
  import { shardColor } from '../../views/theme/shard-color';
  import { IS_OFFLINE_COPY, OFFLINE_COPY } from '../frame/offline-copy';
  import { useHomeText } from './messages';

  const t = useHomeText();
  const loadDemo = (): Promise<typeof import('./Demo.svelte')> => import('./Demo.svelte');

  const LESSONS = ['hash-tags', 'moved-vs-ask', 'write-loss'] as const;
  const TRAITS = ['real', 'private', 'time'] as const;
</script>

<div class="home">
  <div class="hero">
    <div class="pitch">
      <h1>{t('title')}</h1>
      <p class="lead">{t('lead')}</p>
      <div class="actions">
        <a class="lab-button primary" href="#/course">{t('startCourse')}</a>
        <a class="lab-button" href="#/sandbox">{t('openSandbox')}</a>
      </div>
      <p class="small lab-muted">{t('noSetup')}</p>
    </div>
    <section aria-label={t('demo')}>
      <div class="demo"><Lazy load={loadDemo} props={{}} /></div>
      <p class="small lab-muted">{t('demoHint')}</p>
    </section>
  </div>

  <h2 class="lab-eyebrow">{t('questions')}</h2>
  <div class="three">
    {#each LESSONS as name, index (name)}
      <a class="lab-card" href="#/lesson/{name}" style:--shard={shardColor(index)}>
        <h3><Rich parts={t.rich(`${name}.title`)} /></h3>
        <p>{t(`${name}.text`)}</p>
      </a>
    {/each}
  </div>
  <div class="three traits">
    {#each TRAITS as name (name)}
      <div>
        <h2>{t(`${name}.title`)}</h2>
        <p><Rich parts={t.rich(`${name}.text`)} /></p>
      </div>
    {/each}
  </div>
  <footer class="small lab-muted">
    {#if !IS_OFFLINE_COPY}
      <p><a href={OFFLINE_COPY} download>{t('offlineCopy')}</a> {t('offlineCopyHelp')}</p>
    {/if}
    {t('disclaimer')}
  </footer>
</div>

<style>
  .home {
    max-width: 1360px;
    margin: 0 auto;
    padding: 32px clamp(12px, 3vw, 40px) 0;
  }

  .hero {
    display: grid;
    grid-template-columns: minmax(0, 360px) minmax(0, 1fr);
    align-items: center;
    gap: 24px 44px;
    margin-bottom: 24px;
  }

  h1 {
    font-size: clamp(32px, 3.3vw, 47px);
    font-weight: 750;
    line-height: 1.08;
    letter-spacing: -0.03em;
  }

  h1:lang(ja) {
    line-height: 1.25;
    word-break: keep-all;
  }

  .lead {
    margin: 18px 0 24px;
    color: var(--lab-muted);
    font-size: 17px;
  }

  .actions {
    display: flex;
    flex-wrap: wrap;
    gap: 8px;
  }

  .actions a {
    min-height: 46px;
    padding: 0 18px;
    font-size: 15px;
  }

  .small {
    margin: 10px 0 0;
    font-size: 13px;
  }

  section .small {
    text-align: center;
  }

  .demo {
    display: grid;
    min-height: 560px;
  }

  .three {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(260px, 100%), 1fr));
    gap: 14px;
    margin-top: 12px;
  }

  .three > * {
    padding: 18px 20px;
  }

  .three a {
    color: inherit;
    text-decoration: none;
  }

  .three a:hover {
    border-color: var(--shard);
  }

  .three a :global(code) {
    color: var(--shard);
  }

  .three :is(h2, h3) {
    font-size: 17px;
  }

  .three p {
    margin: 8px 0 0;
    color: var(--lab-muted);
    font-size: 14.5px;
  }

  .traits {
    margin: 24px 0;
  }

  footer {
    padding: 20px 0 28px;
    border-top: 1px solid var(--lab-line);
  }

  footer p {
    margin: 0 0 8px;
  }

  @media (width < 1100px) {
    .home {
      padding-top: 20px;
    }

    .hero {
      grid-template-columns: minmax(0, 1fr);
      gap: 16px;
    }

    .lead {
      margin: 10px 0 14px;
      font-size: 15.5px;
    }

    .pitch .small {
      display: none;
    }
  }
</style>
