<script lang="ts">
  import { formatAssignment } from '../../../course/classroom/assignment';
  import type { Syllabus } from '../../../course/classroom/paper';
  import { problem as refusal, type Problem } from '../../../course/classroom/problem';
  import { scormPackage } from '../../../course/classroom/scorm/package';
  import Dialog from '../../../views/common/Dialog.svelte';
  import { downloadFile } from '../../../views/common/download';
  import { readOfflineCopy } from '../../frame/offline-copy';
  import CopyField from '../../parts/CopyField.svelte';
  import { assignmentHash, fileName } from '../links';
  import { useClassroomText } from '../messages';
  import Refusal from '../Refusal.svelte';
  import QrCode from './QrCode.svelte';

  /** A QR code can hold 2,953 bytes, but a phone can't read one that dense from a projector. */
  const MOST_QR_CHARACTERS = 1200;
  const LONG_LINK_CHARACTERS = 2000;

  let { syllabus }: { syllabus: Syllabus } = $props();
  const t = useClassroomText();
  const { assignment } = $derived(syllabus);
  const link = $derived(new URL(assignmentHash(assignment), location.href).href);
  let isProjected = $state(false);
  let problem: Problem | undefined = $state.raw();

  const saveYaml = (): void =>
    downloadFile(fileName([assignment.title], 'yaml'), formatAssignment(assignment), 'text/yaml');

  async function saveScorm(): Promise<void> {
    try {
      const zip = scormPackage(
        syllabus,
        await readOfflineCopy(),
        assignmentHash(assignment, 'lms'),
      );
      downloadFile(fileName([assignment.title, 'scorm'], 'zip'), zip, 'application/zip');
      problem = undefined;
    } catch {
      problem = refusal('scorm.noSite');
    }
  }
</script>

<CopyField label={t('link')} text={link} />
{#if link.length > LONG_LINK_CHARACTERS}<p class="tools-note">{t('longLink')}</p>{/if}
{#if !/^https?:\/\/(?!localhost|127\.)/.test(link)}<p class="tools-note">{t('localLink')}</p>{/if}
<div class="ways">
  {#if link.length <= MOST_QR_CHARACTERS}
    <button class="qr" aria-label={t('project')} onclick={() => (isProjected = true)}>
      <QrCode text={link} label={t('qr')} />
      <span class="class-small">{t('project')}</span>
    </button>
  {:else}
    <p class="qr class-small">{t('noQr')}</p>
  {/if}
  <div class="buttons">
    <button class="lab-button" onclick={saveYaml}>{t('saveYaml')}</button>
    <button class="lab-button" onclick={saveScorm}>{t('saveScorm')}</button>
    <a class="lab-button" href={link}>{t('tryIt')}</a>
    <p class="class-small">{t('keepIt')}</p>
  </div>
</div>
<Refusal {problem} />
{#if isProjected}
  <Dialog title={assignment.title} isWide onclose={() => (isProjected = false)}>
    <QrCode text={link} label={t('qr')} />
  </Dialog>
{/if}

<style>
  .ways {
    display: flex;
    flex-wrap: wrap;
    align-items: start;
    justify-content: center;
    gap: 16px;
  }

  .qr {
    width: 190px;
    padding: 0 4px 6px;
    overflow: hidden;
    border: 1px solid var(--lab-line);
    border-radius: var(--lab-radius-small);
    background: none;
  }

  .buttons {
    display: grid;
    flex: 1 1 200px;
    gap: 8px;
  }
</style>
