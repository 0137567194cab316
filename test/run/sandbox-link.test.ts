import fc from 'fast-check';
import { expect, test } from 'vitest';
import { LabError } from '../../src/engine/lab-error';
import { encodeLink } from '../../src/run/link-codec';
import { readSandboxLink, sandboxLink } from '../../src/run/sandbox-link';
import { isSavedRun, saveRun, sceneToReplay } from '../../src/run/saved-run';
import { SCENES } from '../../src/run/scenes';
import { ENGINE_VERSION } from '../../src/run/version';
import { stageScene } from '../../src/views/playback/scene';
import { fixture } from '../formats/fixture';

const codeOf = (link: string) => link.slice(link.indexOf('=') + 1).trim();
const FIXTURE = codeOf(fixture('sandbox-link-v1.txt'));

function outcomeOf(code: string) {
  try {
    return readSandboxLink(code);
  } catch (error) {
    if (error instanceof LabError) return error.code;
    throw error;
  }
}

test('a link of format 1 opens at its cursor, after the failover', async () => {
  const saved = readSandboxLink(FIXTURE);
  expect(saved).toMatchObject({ engine: 1, seed: 7, panel: 'beliefs' });
  expect(saved.script).toContain('SET café 寿司');
  const { run } = await stageScene(sceneToReplay(saved), () => true);
  expect(run.cursor.atUs).toBe(saved.cursor!.atUs);
  expect(run.world.nodes.get('127.0.0.1:7004')!.cluster.role.value).toBe('master');
});

test('a link gives back any script, seed and cursor', () => {
  const scenes = fc.record({
    script: fc.string({ unit: 'binary' }),
    seed: fc.nat(),
    cursor: fc.record({ step: fc.nat(), atUs: fc.maxSafeNat() }),
  });
  fc.assert(
    fc.property(scenes, (scene) => {
      expect(sceneToReplay(readSandboxLink(codeOf(sandboxLink(scene))))).toEqual(scene);
    }),
    { seed: 1 },
  );
});

test('a failover story of fifty actions takes under 2 kB', () => {
  const actions = Array.from({ length: 50 }, (_, index) => [
    `sleep ${(((index + 1) * 7654321) % 9999991) / 1e6}`,
    `redis-cli -c -p ${7001 + (index % 6)} SET user:${index * 37} ${index * 991}`,
  ]);
  const script = [SCENES.failover.script, ...actions.flat()].join('\n');
  const cursor = { step: 123456, atUs: 345678901 };
  expect(sandboxLink({ ...SCENES.failover, script, cursor }).length).toBeLessThan(2000);
});

test('a link cut off anywhere in its data says so', () => {
  for (let length = 2; length < FIXTURE.length; length++) {
    expect(outcomeOf(FIXTURE.slice(0, length))).toBe('link.cutOff');
  }
});

test('one wrong character never opens a different run', () => {
  const saved = readSandboxLink(FIXTURE);
  for (let at = 0; at < FIXTURE.length; at++) {
    for (const wrong of 'Az5_') {
      const outcome = outcomeOf(FIXTURE.slice(0, at) + wrong + FIXTURE.slice(at + 1));
      if (typeof outcome !== 'string') expect(outcome).toEqual(saved);
    }
  }
});

test('a link to anything but a run is refused as damaged', () => {
  fc.assert(
    fc.property(fc.oneof(fc.string(), fc.json()), (text) => {
      expect(outcomeOf(encodeLink(text))).toBe('link.corrupt');
    }),
    { seed: 1 },
  );
});

test.each([
  { seed: -1 },
  { seed: 2 ** 32 },
  { seed: '1' },
  { script: 5 },
  { cursor: null },
  { cursor: { step: 1 } },
  { cursor: { step: 0.5, atUs: 1 } },
  { engine: undefined },
])('%j is no saved run', (fields) => {
  expect(isSavedRun(saveRun({}))).toBe(true);
  expect(isSavedRun({ ...saveRun({}), ...fields })).toBe(false);
});

test('another engine’s cursor is found by its time, whatever its step', async () => {
  const saved = { ...SCENES.failover, cursor: { step: 3, atUs: 9_000_000 } };
  const scene = sceneToReplay({ ...saved, engine: ENGINE_VERSION + 1 });
  expect((await stageScene(scene, () => true)).run.cursor.atUs).toBe(9_000_000);
});
