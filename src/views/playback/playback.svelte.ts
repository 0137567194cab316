import { createActor } from 'xstate';
import { playbackMachine, type PlaybackEvent } from './playback-machine';

// After a stall or a hidden tab, carry on from where it was instead of catching up.
const LONGEST_FRAME_MS = 250;

/** The playback machine, and the animation frames that run while it is in a moving state. */
export class Playback {
  private readonly actor = createActor(playbackMachine).start();
  snapshot = $state.raw(this.actor.getSnapshot());
  private request: number | undefined;
  private lastFrameMs = 0;
  private isSuspended = false;

  constructor(private readonly onFrame: (elapsedMs: number) => void) {}

  get isMoving(): boolean {
    return this.snapshot.value !== 'paused' && this.snapshot.value !== 'resting';
  }

  send(event: PlaybackEvent): void {
    this.actor.send(event);
    const snapshot = this.actor.getSnapshot();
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
