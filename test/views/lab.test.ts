import { expect, test, vi } from 'vitest';
import { createActor } from 'xstate';
import { Lab } from '../../src/views/playback/lab.svelte';
import { playbackMachine, type PlaybackEvent } from '../../src/views/playback/playback-machine';
import { screenOf } from '../../src/views/terminal/screen';
import { runLines } from '../../src/views/widget/drive';
import { describeMachine } from '../machine-mutants';

vi.stubGlobal('requestAnimationFrame', () => 0);

function stateAfter(...types: PlaybackEvent['type'][]) {
  const actor = createActor(playbackMachine).start();
  for (const type of types) actor.send({ type, stop: () => true });
  return actor.getSnapshot().value;
}

describeMachine(playbackMachine, {
  'a line typed while paused is answered, and playback pauses again': () => {
    expect(stateAfter('submitted')).toBe('answering');
    expect(stateAfter('submitted', 'arrived')).toBe('paused');
    expect(stateAfter('submitted', 'quiet')).toBe('paused');
  },
  'a goal is approached until it is reached or nothing happens': () => {
    expect(stateAfter('playUntil', 'submitted')).toBe('approaching');
    expect(stateAfter('playUntil', 'arrived')).toBe('paused');
    expect(stateAfter('playUntil', 'quiet')).toBe('paused');
  },
  'an idle cluster rests until the next line': () => {
    expect(stateAfter('play', 'quiet')).toBe('resting');
    expect(stateAfter('play', 'quiet', 'submitted')).toBe('playing');
    expect(stateAfter('play', 'pause')).toBe('paused');
  },
});

async function labAfter(...lines: string[]) {
  const lab = await Lab.open({ setup: 'lab create' });
  for (const line of lines) await lab.submit(line);
  await lab.settle();
  return lab;
}

test('a line waits for the one before it, unless that one is blocked', async () => {
  const lab = await labAfter('sleep 5', 'redis-cli -p 7001 wait 5 0', 'redis-cli -p 7001 ping');
  expect(lab.run.script).toMatch(/^lab create\nsleep 5\n.*wait 5 0 &\nsleep 0\.\d+\n.*ping\n$/);
});

test('undo gets back a future that was abandoned', async () => {
  const lab = await labAfter('sleep 1', 'lab kill 7001', 'sleep 25');
  const { script, facts } = lab.run;
  expect(lab.canUndo).toBe(false);
  lab.seek(lab.origin);
  await lab.submit('lab pause 7002');
  expect(lab.run.script).toBe('lab create\nlab pause 7002\n');
  await lab.undo();
  expect([lab.run.script, lab.facts]).toEqual([script, facts]);
});

test('a refused line is shown in its place, and is no part of the run', async () => {
  const lab = await labAfter('lab kill 1', 'redis-cli -p 7001 ping');
  expect(lab.run.script).not.toContain('kill');
  expect(screenOf(lab.run, lab.refusals, 1).entries).toMatchObject([
    { text: 'lab kill 1' },
    { code: 'lab.unknownNode' },
    { text: 'redis-cli -p 7001 ping' },
    { text: 'PONG\n' },
  ]);
});

test('the terminal echoes what was typed, and ^C only for Ctrl-C', async () => {
  const lab = await labAfter(
    'redis-cli -p 7001 wait 4 0 &',
    'sleep 0',
    'redis-cli -p 7002 wait 5 0',
  );
  await lab.interrupt();
  await lab.submit('sleep 9');
  lab.seekTime(lab.cursor.atUs + 1_234_567);
  await lab.interrupt();
  await lab.settle();
  expect(screenOf(lab.run, [], 1).entries).toMatchObject(
    [
      ...['redis-cli -p 7001 wait 4 0 &', 'sleep 0', 'redis-cli -p 7002 wait 5 0', '^C\n'],
      ...[expect.stringMatching(/^sleep 1\.23/), '^C\n'],
    ].map((text) => ({ text })),
  );
});

test('a widget’s run() gives only its own output, with a reply on its way or in the past', async () => {
  const lab = await labAfter();
  await lab.submit('redis-cli -p 7001 echo theirs');
  expect(await runLines(lab, 'redis-cli -p 7001 ping')).toBe('PONG');
  lab.seek(lab.origin);
  expect(await runLines(lab, 'sleep 1\nredis-cli -p 7001 echo mine')).toBe('"mine"');
});

test('Ctrl-C while a scene loads leaves the old run as it was', async () => {
  const lab = await labAfter('lab kill 7001');
  const loading = lab.load({ setup: 'lab create --masters 100' });
  await lab.interrupt();
  expect(await loading).toBe(false);
  expect(lab.run.script).toBe('lab create\nlab kill 7001\n');
});

test('a far seek goes in slices, and a line typed meanwhile waits for it', async () => {
  const lab = await labAfter();
  lab.seekTime(300e6);
  expect(lab.run.cursor.atUs).toBeLessThan(300e6);
  await lab.submit('redis-cli -p 7001 ping');
  expect(lab.run.terminalEvents.at(-1)?.atUs).toBe(300e6);
});

test('Ctrl-C stops a far seek, and leaves the script as it was', async () => {
  const lab = await Lab.open({ setup: 'lab create', script: 'sleep 80000' });
  lab.seekTime(70_000e6);
  await lab.interrupt();
  await lab.submit('');
  expect(lab.cursor.atUs).toBeLessThan(70_000e6);
  expect(lab.run.script).toBe('lab create\nsleep 80000\n');
});
