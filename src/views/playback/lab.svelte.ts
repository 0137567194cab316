import type { Address } from '../../engine/address';
import type { Bytes } from '../../engine/bytes';
import type { Fact } from '../../engine/facts';
import type { World } from '../../engine/world';
import { ScriptError } from '../../run/errors/script-error';
import { Run, type Cursor } from '../../run/run';
import { parseScript } from '../../run/script/parse';
import { EMPTY_ROSTER, updateRoster, type NodeRef, type Roster } from '../nodes/roster';
import { inSlices } from './slices';

export interface Scene {
  /** Played at once. The timeline starts where it ends. */
  readonly setup?: string;
  /** Left ahead of the cursor, for playback. */
  readonly script?: string;
  readonly seed?: number;
  /** Where to put the cursor, if not at the end of the set-up. */
  readonly cursor?: Cursor;
}

const START: Cursor = { step: 0, atUs: 0 };

/**
 * A run on screen: all its fields and getters are reactive. The world changes in place, so derive
 * plain values from it: `$derived(lab.world)` would never be seen to change.
 */
export class Lab {
  private current: Run;
  /** Goes up whenever the run has stepped, been sought or been replaced. */
  revision = $state(0);
  cursor: Cursor = $state.raw(START);
  /** Where the scene's set-up ended. */
  origin: Cursor = $state.raw(START);
  roster: Roster = $state.raw(EMPTY_ROSTER);
  selected: Address | undefined = $state();
  /** A node's address or a client's endpoint. Undefined is the observer, who sees everything. */
  viewAs: string | undefined = $state();
  /** Marked on the slot strip. */
  focusedKey: Bytes | undefined = $state();
  /** The open tab. */
  panel: string | undefined = $state();

  private constructor(run: Run) {
    this.current = run;
  }

  /** Throws `ScriptError` for a scene that can't be played. */
  static async open(scene: Scene = {}): Promise<Lab> {
    const lab = new Lab(await Run.open([]));
    await lab.load(scene);
    return lab;
  }

  get run(): Run {
    void this.revision;
    return this.current;
  }

  get world(): World {
    return this.run.world;
  }

  /** Up to the cursor. */
  get facts(): readonly Fact[] {
    return this.run.facts;
  }

  /** A node by address or ID, for a message or a `NodeChip`. */
  chip(node: string): NodeRef {
    const address = this.current.world.identities.get(node) ?? node;
    return this.roster.nodes.get(address) ?? { label: node.slice(0, 21), shard: undefined };
  }

  async load({ setup = '', script = '', seed, cursor }: Scene): Promise<void> {
    const run = await Run.open(`${setup}\n${script}`, { seed });
    const count = parseScript(setup).length;
    const isSetUp = (): boolean =>
      run.state.shell.nextLine >= count && run.state.shell.lastEndUs !== undefined;
    await inSlices(
      () => !isSetUp() && run.step(),
      () => true,
    );
    this.current = run;
    this.origin = run.cursor;
    this.seek(cursor ?? run.cursor);
  }

  /** Types a line at the cursor. False if the lab refused it. */
  async submit(text: string): Promise<boolean> {
    try {
      await this.current.submit(text);
    } catch (thrown) {
      if (thrown instanceof ScriptError) return false;
      throw thrown;
    }
    this.publish();
    return true;
  }

  seek(cursor: { step: number; atUs?: number }): void {
    this.current.seek(cursor);
    this.publish();
  }

  private publish(): void {
    this.revision++;
    this.cursor = this.current.cursor;
    this.roster = updateRoster(this.roster, this.current.world);
  }
}
