import { untrack } from 'svelte';
import { outcomeOf } from '../../engine/simulation/outcome';
import {
  PAUSED,
  playbackMachine,
  type PlaybackEvent,
  type PlaybackSnapshot,
} from './playback-machine';

// After a stall or a hidden tab, carry on from where it was instead of catching up.
const LONGEST_FRAME_MS = 250;

/** The playback machine, and the animation frames that run while it is in a moving state. */
export class Playback {
  snapshot: PlaybackSnapshot = $state.raw(PAUSED);
  private request: number | undefined;
  private lastFrameMs = 0;
  private isSuspended = false;

  constructor(private readonly onFrame: (elapsedMs: number) => void) {}

  get isMoving(): boolean {
    return this.snapshot.value !== 'paused' && this.snapshot.value !== 'resting';
  }

  send(event: PlaybackEvent): void {
    // An effect that sends an event must not come to depend on the state.
    const snapshot = outcomeOf(
      playbackMachine,
      untrack(() => this.snapshot),
      event,
    );
    this.snapshot = snapshot;
    if (snapshot.value !== 'paused') this.startFrames();
  }

  suspend(isSuspended: boolean): void {
    this.isSuspended = isSuspended;
    if (!isSuspended) this.startFrames();
  }

  private startFrames(): void {
    if (this.request !== undefined) return;
    this.lastFrameMs = performance.now();
    this.request = requestAnimationFrame(this.frame);
  }

  private readonly frame = (): void => {
    const nowMs = performance.now();
    const isDue = (): boolean => this.isMoving && !this.isSuspended;
    if (isDue()) this.onFrame(Math.min(nowMs - this.lastFrameMs, LONGEST_FRAME_MS));
    this.lastFrameMs = nowMs;
    this.request = isDue() ? requestAnimationFrame(this.frame) : undefined;
  };
}
