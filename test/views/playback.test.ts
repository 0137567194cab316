import { describe, expect, test } from 'vitest';
import { Run } from '../../src/run/run';
import { formatMessage, plainText } from '../../src/views/i18n/format';
import english from '../../src/views/narration/messages.en';
import japanese from '../../src/views/narration/messages.ja';
import { headlineOf, sentenceOf } from '../../src/views/narration/sentence';
import { Clock } from '../../src/views/playback/clock';
import { sceneOf, stageScene } from '../../src/views/playback/scene';
import { isAnswered } from '../../src/views/playback/script-status';
import { stepBackward, stepForward } from '../../src/views/playback/stepping';
import { Story } from '../../src/views/playback/story';
import { play } from '../runs';

const FRAME_MS = 16;

function storyOf(run: Run) {
  const story = new Story();
  story.update(run.history.facts, run.world);
  return story;
}

/** Real seconds, at the story's pace, until `stop` holds. */
function secondsUntil(run: Run, stop: (seconds: number) => boolean) {
  const clock = new Clock(run, storyOf(run), 0);
  run.onPacket = (packet) => clock.notePacket(packet);
  let seconds = 0;
  const frame = {
    elapsedMs: FRAME_MS,
    budgetMs: Infinity,
    speed: 'story',
    waiting: 'usual',
  } as const;
  while (seconds < 100 && !clock.advance({ ...frame, stop: () => stop(seconds) })) {
    seconds += FRAME_MS / 1000;
  }
  return seconds;
}

describe('the story’s pace', () => {
  test.each([1, 2, 3, 4])(
    'a failover is slow enough to follow and soon over (seed %i)',
    async (seed) => {
      const run = await play('lab create\nsleep 10', { seed });
      await run.submit('lab kill 7001');
      const seconds = secondsUntil(run, () =>
        run.history.facts.some(({ type }) => type === 'promoted'),
      );
      expect(seconds).toBeGreaterThan(4);
      expect(seconds).toBeLessThan(8);
    },
  );

  test.each([
    ['redis-cli -p 7003 set foo bar', 1],
    ['redis-cli -c -p 7001 set foo bar', 2.5],
    ['redis-cli --cluster check 127.0.0.1:7001', 3],
    ['sleep 600', 2],
    ['lab fill 1000', 0.1],
  ])('%s ends within %d s', async (line, most) => {
    const run = await play('lab create');
    await run.submit(line);
    expect(secondsUntil(run, () => isAnswered(run))).toBeLessThan(most);
  });

  test('an idle cluster keeps real time', async () => {
    const run = await play('lab create\nsleep 60');
    const startUs = run.cursor.atUs;
    secondsUntil(run, (seconds) => seconds >= 30);
    expect((run.cursor.atUs - startUs) / 1e6).toBeCloseTo(30, 0);
  });

  test('playback never changes the run', async () => {
    const script = 'lab create\nlab kill 7001\nsleep 30\nredis-cli -c -p 7002 incr b';
    const run = await Run.open(script);
    secondsUntil(run, () => run.isScriptDone);
    expect(run.facts).toEqual((await play(script)).facts);
  });
});

describe('the story', () => {
  test('tells a failover once, with its outage', async () => {
    const { run, origin } = await stageScene(
      { script: 'lab create\nlab kill 7001\nsleep 30' },
      () => true,
    );
    run.finish();
    const {
      beats,
      downtime: { outages },
    } = storyOf(run);
    const told = beats.filter(({ step }) => step > origin.step);
    expect(told.map(({ type }) => type)).toEqual([
      'killed',
      'peerSuspected',
      'peerFailed',
      'clusterDown',
      'electionScheduled',
      'electionStarted',
      'voteGranted',
      'voteReceived',
      'voteReceived',
      'promoted',
      'clusterUp',
    ]);
    expect(headlineOf(told)?.type).toBe('promoted');
    const [outage, ...others] = outages.filter(({ fromUs }) => fromUs > origin.atUs);
    expect(others).toEqual([]);
    expect(outage.fromUs - told[2].atUs).toBeLessThan(1000);
    expect(outage.toUs! - told[9].atUs).toBeLessThan(1000);
  });

  test('forgets a future that was abandoned', async () => {
    const run = await play('lab create\nsleep 1\nlab kill 7001\nsleep 30');
    const story = storyOf(run);
    run.seek({ step: story.beats.find(({ type }) => type === 'killed')!.step - 1 });
    await run.submit('lab pause 7002');
    story.update(run.history.facts, run.world);
    expect(story.beats).toEqual(storyOf(run).beats);
  });

  test('every sentence has all its values, in both languages', async () => {
    const run = await play(`lab create --replicas 2 --cluster-node-timeout 2000
lab fill 300
redis-cli -c -p 7001 set foo bar
redis-cli -p 7001 mget a b
redis-cli -p 7003 cluster setslot 12182 migrating @7001
redis-cli -p 7003 mget foo {foo}x
redis-cli -p 7003 get {foo}x
redis-cli --cluster fix 127.0.0.1:7001 --cluster-yes
redis-cli --cluster reshard 127.0.0.1:7001 --cluster-from @7001 --cluster-to @7002 --cluster-slots 80 --cluster-yes
lab latency 1
lab cut 7008 7009
lab partition 7001
sleep 10
lab heal
sleep 10
redis-cli -p 7005 cluster failover
sleep 3
lab pause 7003 7005
sleep 20
lab resume 7003 7005
lab kill 7009
lab start 7009
redis-server --port 7020 --cluster-enabled yes
redis-cli -p 7020 cluster meet 127.0.0.1 7002
sleep 5
redis-cli -p 7002 cluster forget @7020
redis-cli -p 7020 cluster reset`);
    const chip = (label: string) => ({ label, shard: 0 });
    const sentences = storyOf(run).beats.map((beat) => sentenceOf(beat, chip));
    expect(new Set(sentences.map(([key]) => key)).size).toBeGreaterThan(30);
    for (const [key, values] of sentences) {
      for (const message of [english[key], japanese[key]]) {
        expect(
          plainText(formatMessage('en', message, values)).replaceAll('{foo}', ''),
          key,
        ).not.toMatch(/[{}]/);
      }
    }
  });
});

test('Back undoes Step', async () => {
  const run = await play('lab create\nsleep 2');
  const cursors = Array.from({ length: 12 }, () => (stepForward(run), run.cursor));
  for (const cursor of cursors.slice(0, -1).reverse()) {
    Array.from(stepBackward(run, 0));
    expect(run.cursor).toEqual(cursor);
  }
});

test('a run’s scene gives the same run at the same cursor', async () => {
  const staged = await stageScene({ setup: 'lab create', seed: 5 }, () => true);
  staged.run.advanceTo(staged.origin.atUs + 1234);
  await staged.run.submit('lab kill 7002');
  staged.run.advanceTo(staged.origin.atUs + 20_000_000);
  const again = await stageScene(sceneOf(staged, staged.run.cursor), () => true);
  expect([again.origin, again.run.cursor]).toEqual([staged.origin, staged.run.cursor]);
  expect(again.run.facts).toEqual(staged.run.facts);
});
