<script lang="ts">
  import type { Scene } from '../../../run/scene';
  import type { SceneName } from '../../../run/scenes';
  import Dialog from '../../../views/common/Dialog.svelte';
  import { useSceneText } from '../../../views/scenes/messages';
  import SceneSketch from '../../../views/scenes/SceneSketch.svelte';
  import { SCENE_NAMES } from '../../../run/scenes';
  import { useDialogText } from './messages';
  import type { DialogProps } from './props';
  import ShapeForm from './ShapeForm.svelte';

  let { session, onclose }: DialogProps = $props();
  const t = useDialogText();
  const scenes = useSceneText();
  let dialog: Dialog;
  let page: 'gallery' | 'builder' = $state('gallery');

  function open(name: SceneName): void {
    dialog.close();
    void session.openScene(name);
  }

  function build(scene: Scene): void {
    dialog.close();
    void session.start(scene, 'nodes');
  }
</script>

<Dialog bind:this={dialog} title={t('scenes')} isWide {onclose}>
  <div class="pages">
    {#each ['gallery', 'builder'] as const as name (name)}
      <button class="lab-button small" aria-pressed={page === name} onclick={() => (page = name)}>
        {t(name)}
      </button>
    {/each}
  </div>
  {#if page === 'builder'}
    <ShapeForm onbuild={build} />
  {:else}
    <ul>
      {#each SCENE_NAMES as name (name)}
        <li>
          <button class="scene lab-card" onclick={() => open(name)}>
            <SceneSketch {name} />
            <span>
              <strong>{scenes(name)}</strong>
              <span class="lab-muted">{scenes(`${name}.about`)}</span>
            </span>
          </button>
        </li>
      {/each}
    </ul>
  {/if}
</Dialog>

<style>
  .pages {
    display: flex;
    gap: 6px;
    margin-bottom: 16px;
  }

  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(280px, 100%), 1fr));
    gap: 10px;
    margin: 0;
    padding: 0;
    list-style: none;
  }

  .scene {
    display: flex;
    align-items: center;
    gap: 14px;
    width: 100%;
    height: 100%;
    padding: 12px 14px;
    font-size: 12.5px;
    line-height: 1.4;
    text-align: start;
  }

  .scene:hover {
    border-color: var(--lab-edge);
  }

  strong {
    display: block;
    margin-bottom: 2px;
    font-size: 14px;
    font-weight: 600;
  }
</style>
