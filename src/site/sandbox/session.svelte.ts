import { LabError } from '../../engine/lab-error';
import { ScriptError } from '../../run/errors/script-error';
import { excerpt } from '../../run/excerpt';
import type { Run } from '../../run/run';
import { readSandboxLink } from '../../run/sandbox-link';
import { saveRun, sceneToReplay, type SavedRun } from '../../run/saved-run';
import type { Scene } from '../../run/scene';
import { findScene } from '../../run/scenes';
import { formatLabFile, readLabFile } from '../../run/script/lab-file';
import { formatScript } from '../../run/script/line';
import { ENGINE_VERSION } from '../../run/version';
import { downloadFile } from '../../views/common/download';
import { useErrorText } from '../../views/i18n/error-text';
import type { Lab } from '../../views/playback/lab.svelte';
import { notify } from '../frame/notices.svelte';
import { locale } from '../frame/preferences.svelte';
import { identityOf, withRun, type KeptRun } from './kept-runs';
import { useSandboxText } from './messages';
import { changeKeptRuns, keptRuns } from './stored-runs';

type Source = 'link' | 'file' | 'run';

// More than the longest script that the parser takes, so that it refuses a larger file by name.
const MOST_FILE_BYTES = 8_000_000;

const t = useSandboxText(locale);
const errorText = useErrorText(locale);

function causeOf(error: unknown): string {
  if (error instanceof ScriptError)
    return t('atLine', { line: error.line, cause: errorText(error) });
  return error instanceof LabError ? errorText(error) : String(error);
}

/** Even an error in the lab itself, or a stored run that meets one would lock the sandbox for good. */
function report(source: Source, error: unknown): false {
  notify({ text: () => t(`unopened.${source}`, { cause: causeOf(error) }), isProblem: true });
  return false;
}

/** Opens runs in the sandbox's lab, and keeps the one that is open in the browser's storage. */
export class SandboxSession {
  /** False until the first run has been played up to its cursor. */
  isReady = $state(false);
  /** The run as it came from its scene, link or file. */
  private untouched: string | undefined;
  private kept: { run: Run; identity: string } | undefined;
  /** Goes up with each new address, and when the page closes. */
  private visit = 0;

  constructor(readonly lab: Lab) {}

  /** Opens the link or scene that an address names. At first, any address opens something. */
  async follow(query: URLSearchParams): Promise<void> {
    const visit = ++this.visit;
    const [code, name] = [query.get('run'), query.get('scene')];
    const isOpened =
      code !== null ? await this.openLink(code) : name !== null && (await this.openScene(name));
    if (visit !== this.visit) return;
    // A reload should bring back the work done since, not the link.
    if (isOpened) history.replaceState(null, '', '#/sandbox');
    if (this.isReady) return;
    const [latest] = keptRuns();
    if (latest && (await this.resume(latest))) return;
    if (visit === this.visit) await this.start({ setup: 'lab create' });
  }

  async openScene(name: string): Promise<boolean> {
    const scene = findScene(name);
    if (scene) return this.start(scene, scene.panel);
    notify({ text: () => t('unknownScene', { name: excerpt(name) }), isProblem: true });
    return false;
  }

  async start(scene: Scene, panel?: string): Promise<boolean> {
    const isOpened = await this.open('run', saveRun(scene, panel));
    if (isOpened) this.lab.play();
    return isOpened;
  }

  async resume(kept: KeptRun): Promise<boolean> {
    const isOpened = await this.open('run', kept);
    if (isOpened && kept.isPlaying) this.lab.play();
    return isOpened;
  }

  /** Plays it to its end, which is where it was saved. */
  async openFile(file: File): Promise<void> {
    try {
      const text = await file.slice(0, MOST_FILE_BYTES).text();
      if (text.includes('\0')) return notify({ text: () => t('notText'), isProblem: true });
      const { script, seed, engineVersion: engine = ENGINE_VERSION } = readLabFile(text);
      if (await this.open('file', { script, seed, engine })) await this.lab.settle();
    } catch (error) {
      report('file', error);
    }
  }

  /** Lines that lie ahead of the cursor are saved too. With none, the file ends at the cursor. */
  saveFile(): void {
    const { run } = this.lab;
    const isAtEnd = run.state.shell.nextLine === run.lines.length;
    const script = formatScript(isAtEnd ? run.linesUpToCursor() : run.lines);
    downloadFile('cluster.lab', formatLabFile(script, run.world.seed));
  }

  keep(): void {
    if (!this.isReady) return;
    const { run, scene, panel, isPlaying } = this.lab;
    const identity = identityOf(scene);
    const isEdited = identity !== this.untouched;
    const kept = { ...saveRun(scene, panel), keptAtMs: Date.now(), isEdited, isPlaying };
    const grownFrom = this.kept?.run === run ? this.kept.identity : undefined;
    changeKeptRuns((runs) => withRun(runs, kept, grownFrom));
    this.kept = { run, identity };
  }

  close(): void {
    this.keep();
    this.visit++;
    this.lab.dispose();
  }

  private async openLink(code: string): Promise<boolean> {
    try {
      const saved = readSandboxLink(code);
      const isOpened = await this.open('link', saved);
      // A link to a moment waits there. One without a cursor has something to show.
      if (isOpened && !saved.cursor) this.lab.play();
      return isOpened;
    } catch (error) {
      return report('link', error);
    }
  }

  private async open(source: Source, saved: SavedRun): Promise<boolean> {
    const { lab } = this;
    this.keep();
    lab.pause();
    const [before] = keptRuns();
    if (!(await lab.load(sceneToReplay(saved)).catch((error) => report(source, error)))) {
      return false;
    }
    lab.panel = saved.panel ?? lab.panel;
    this.untouched = identityOf(lab.scene);
    this.isReady = true;
    this.keep();
    if (saved.engine !== ENGINE_VERSION) {
      const versions = { saved: saved.engine, own: ENGINE_VERSION };
      notify({ text: () => t('otherEngine', versions), isProblem: true });
    }
    if (before?.isEdited && identityOf(before) !== identityOf(saved)) {
      const action = { label: () => t('goBack'), run: () => void this.resume(before) };
      notify({ text: () => t('earlierKept'), action });
    }
    return true;
  }
}
