import { packetsInFlight } from '../../engine/simulation/scheduler';
import type { Packet } from '../../engine/simulation/packets';
import { latestUpTo } from '../../run/history';
import type { Run } from '../../run/run';

// Most engine steps are a node's idle timer. Step and Back stop only where something shows.
const FURTHEST_US = 2_000_000;

/** Not TCP's own. */
export const carriesMessage = ({ payload }: Packet): boolean =>
  !['connect', 'connected', 'refused', 'closed'].includes(payload.type);

/** Moves the cursor between two steps, so that what was just sent is seen on its way. */
export function showFlight(run: Run): void {
  const { step, nowUs } = run.world;
  const sent = packetsInFlight(run.world).find((packet) => packet.step === step);
  if (sent) run.seek({ step, atUs: Math.floor((nowUs + sent.arrivesUs) / 2) });
}

export function stepForward(run: Run): void {
  const endUs = run.cursor.atUs + FURTHEST_US;
  const { lastFactId } = run.world;
  const isShown = (): boolean => {
    const { world, history } = run;
    return (
      world.lastFactId !== lastFactId ||
      latestUpTo(history.terminal, world.step, 1)[0]?.step === world.step ||
      packetsInFlight(world).some((packet) => packet.step === world.step && carriesMessage(packet))
    );
  };
  while (run.step() && !isShown() && run.world.nowUs < endUs);
  showFlight(run);
}

/** It replays up to the cursor to find the last message sent, and yields after each engine step. */
export function* stepBackward(run: Run, originStep: number): Generator<void> {
  const { step, nowUs } = run.world;
  const shown = [
    ...latestUpTo(run.history.facts, step - 1, 1),
    ...latestUpTo(run.history.terminal, step - 1, 1),
  ];
  let target = Math.max(originStep, ...shown.map((item) => item.step));
  const notePacket = (packet: Packet): void => {
    if (carriesMessage(packet)) target = Math.max(target, packet.step);
  };
  while (!run.seekTime(Math.max(0, nowUs - FURTHEST_US - 1), 1)) yield;
  while (run.world.step < step - 1) {
    run.onPacket = notePacket;
    run.step();
    run.onPacket = undefined;
    yield;
  }
  while (!run.seek({ step: target }, 1)) yield;
  if (run.world.step > originStep) showFlight(run);
}
