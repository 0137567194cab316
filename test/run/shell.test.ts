import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { clone } from '../../src/engine/simulation/clone';
import { ScriptError } from '../../src/run/errors/script-error';
import { Player } from '../../src/run/player';
import { Run } from '../../src/run/run';
import { complete } from '../../src/run/shell/complete';
import { promptOf } from '../../src/run/shell/terminal';
import { checkTranscript } from '../../src/run/transcript/check';
import { recordOf } from '../../src/run/transcript/json';
import { printTranscript } from '../../src/run/transcript/print';
import { stepsOf } from '../../src/run/transcript/steps';
import { play } from '../runs';
import { junkLines } from './junk';

const CREATE = 'lab create --replicas 0';
const UNRECORDED = { onFact() {}, onPacket() {}, onTerminal() {} };

const playLines = (...lines: string[]) => play(lines);

const outputs = async (...lines: string[]) =>
  stepsOf(await playLines(CREATE, ...lines))
    .map(({ output }) => output.trimEnd())
    .filter(Boolean);

describe('words', () => {
  it.each([
    [String.raw`a\ b'c d'"e\"\$\n"`, String.raw`"a bc de\"$\\n"`],
    ['b#c # comment', '"b#c"'],
    ['$5', '"$5"'],
    [String.raw`$'\xff\n'`, String.raw`"\xff\n"`],
    ['""', '""'],
    ['@7001,@127.0.0.1:7002,@redis-node-3', '"@7001,@7002,@7003"'],
    ['@alice', '"@alice"'],
    ['x"$(redis-cli -p 7001 echo "a  b")"y', '"xa  by"'],
    ['$(redis-cli -p 7001 echo $(redis-cli -p 7001 ping | cut -c1-2))', '"PO"'],
  ])('passes %s', async (word, expected) => {
    expect(await outputs(`redis-cli -p 7001 echo ${word}`)).toEqual([expected]);
  });

  it('expands @PORT only when it is unquoted, at either prompt', async () => {
    const lengths = await outputs(
      'redis-cli -p 7001 append {b}1 @7001',
      "redis-cli -p 7001 append {b}2 '@7001'",
      'redis-cli -p 7001',
      'APPEND {b}3 @7001',
      'APPEND {b}4 "@7001"',
    );
    expect(lengths).toEqual([40, 5, 40, 5].map((length) => `(integer) ${length}`));
  });

  it('splits an unquoted substitution into words', async () => {
    const line = 'redis-cli -p 7001 rpush b $(redis-cli -p 7001 echo " a  b ")c $(lab heal)';
    expect(await outputs(line)).toEqual(['(integer) 3']);
  });

  it('lets standard error bypass a pipe unless it is redirected', async () => {
    const refused = 'Could not connect to Redis at 127.0.0.1:7009: Connection refused';
    const lines = ['', '2>&1', '2>/dev/null'].map((to) => `redis-cli -p 7009 ping ${to} | wc -l`);
    expect(await outputs(...lines)).toEqual([`${refused}\n0`, '1', '0']);
  });
});

describe('refusals', () => {
  it.each([
    ['redis-cil -p 7001', 'Did you mean "redis-cli"?'],
    ['lab kil 7001', 'Did you mean "lab kill"?'],
    ['lab constructor', 'The verbs are: '],
    ['kill 7001', 'Did you mean "lab kill"?'],
    ['set foo "bar', 'redis-cli -c -p 7001 set foo "bar'],
    ['ls -l', '"ls" is not in this lab'],
    ['echo hi', '"echo" is not in this lab'],
    ['sudo apt install redis', '"apt" is not in this lab'],
    ['docker exec -it redis-node-1 bash', 'is not in this lab'],
    ['docker stop redis-node-1 nobody', 'nobody'],
    ['docker compose up -d', 'already belongs'],
    ['redis-server missing.conf', 'cat > missing.conf'],
    ['cat nodes.conf', 'cat redis-node-1/nodes.conf'],
    ['redis-cli -p 7001 xadd s * a 1', 'XADD is a real Redis command'],
    ['redis-cli --bigkeys', 'real redis-cli option'],
    ['redis-cli -r -1 ping', 'at most 100000 times'],
    ['redis-cli -p 7001 flushall | awk 1', 'A pipe can lead to'],
    ['redis-cli -p 7001 get $KEY', 'no variables'],
    ['redis-cli -p 7001 cluster forget @7009', '7009'],
    ['redis-cli -p 7001 ping > out.txt', 'writes a file'],
    ['lab kill 7001; lab heal', 'its own line'],
    ['lab answer yes', 'waiting for an answer'],
    ['lab terminal 0', 'Usage: lab terminal'],
    ['sleep soon', 'Usage: sleep SECONDS'],
    ['sleep 1e12', '24 hours'],
    ['sleep 1e12 &', '24 hours'],
  ])('refuses %s and leaves the run untouched', async (line, message) => {
    const run = await playLines(CREATE);
    const { cursor, script } = run;
    await expect(run.submit(line)).rejects.toThrow(message);
    expect([run.cursor, run.script]).toEqual([cursor, script]);
  });

  it('ends a command that prints too much', async () => {
    const large = ['redis-cli --raw -p 7001', 'SETRANGE b 10000000 x', '1000 GET b'];
    await expect(playLines(CREATE, ...large)).rejects.toThrow('at most 50000000 bytes');
  });

  it('ends a loop of redirects', async () => {
    const loop = [
      'redis-cli -p 7003 cluster setslot 12182 migrating @7001',
      'redis-cli -c -p 7001 get foo',
    ];
    await expect(playLines(CREATE, ...loop)).rejects.toThrow('slot 12182');
  });

  it('answers any line with output or a refusal, and its script replays', async () => {
    const property = fc.asyncProperty(junkLines, async (lines) => {
      const run = await playLines('redis-server --port 7001 --cluster-enabled yes');
      for (const line of lines) {
        await run.submit(line).catch((thrown) => expect(thrown).toBeInstanceOf(ScriptError));
        run.advanceTo(run.cursor.atUs + 700);
      }
      const again = await Run.open(run.script);
      again.advanceTo(run.cursor.atUs);
      expect(printTranscript(again)).toBe(printTranscript(run));
      // From a checkpoint in the middle of a line, its program has to be rebuilt.
      const { cursor } = again;
      again.seek({ step: cursor.step >> 1 });
      const resumed = new Player(clone(again.state), again.lines, UNRECORDED);
      while (resumed.state.world.step < cursor.step) resumed.step();
      expect(resumed.state.shell.sessions).toEqual(run.state.shell.sessions);
    });
    await fc.assert(property, { seed: 1, numRuns: Number(process.env.FUZZ_RUNS ?? 400) });
  });
});

describe('two things at once', () => {
  it('queues a command behind one in the background', async () => {
    const run = await playLines(CREATE, 'redis-cli -p 7001 &', 'WAIT 1 2000 &', 'sleep 1', 'PING');
    const [, , wait, sleep, ping] = recordOf(run).steps;
    expect(wait).toMatchObject({
      input: 'WAIT 1 2000 &',
      output: expect.stringMatching(/^\(integer\) 0\n\(2\.\d\ds\)/),
    });
    expect(sleep!.endMs - sleep!.startMs).toBe(1000);
    expect(ping!.output).toBe('PONG\n');
    expect(ping!.endMs).toBeGreaterThanOrEqual(wait!.startMs + 2000);
  });

  it('lets a background command finish after its redis-cli is left', async () => {
    const lines = ['redis-cli -p 7001', 'WAIT 1 100 &', 'PING &', 'redis-cli -p 7002', 'lab wait'];
    expect(await outputs(...lines, 'CLUSTER MYID')).toEqual(['(integer) 0', 'PONG', '"@7002"']);
  });

  it('interrupts only the latest line, and keeps the prompt usable', async () => {
    const lines = ['redis-cli -p 7002 wait 1 3000 &', 'redis-cli -p 7001', 'WAIT 5 0 &', 'sleep 1'];
    expect(await outputs(...lines, 'lab interrupt', 'PING', 'lab wait')).toEqual([
      '(integer) 0',
      'PONG',
    ]);
  });

  it('gives each terminal its own connection', async () => {
    const run = await playLines(CREATE, 'redis-cli -p 7001', 'MULTI', 'lab terminal 2');
    expect(promptOf(run.state)).toBe('$ ');
    await run.submit('lab terminal 1');
    expect(promptOf(run.state)).toBe('127.0.0.1:7001(TX)> ');
  });

  it('prints messages while subscribed, and still takes commands', async () => {
    const run = await playLines(
      ...[CREATE, 'redis-cli --raw -p 7001', 'SUBSCRIBE a b &', 'sleep 1'],
      ...['redis-cli -p 7002 publish a hi', 'sleep 1'],
    );
    expect(stepsOf(run)[2]?.output).toBe('subscribe\na\n1\nsubscribe\nb\n2\nmessage\na\nhi\n');
    expect(promptOf(run.state)).toBe('127.0.0.1:7001(subscribed mode)> ');
    await run.submit('UNSUBSCRIBE\nPING');
    run.finish();
    expect(stepsOf(run).at(-1)?.output).toBe('PONG\n');
  });
});

describe('questions', () => {
  const RESHARD = 'redis-cli --cluster reshard 127.0.0.1:7001';
  const OWNER = 'redis-cli -p 7002 cluster nodes | grep myself | cut -d" " -f9';
  const ANSWERS = ['2', '@7002', '@7001', 'done', 'yes'];

  it.each([
    ['lab answer', ANSWERS.map((answer) => `lab answer ${answer}`)],
    ['bare lines', ANSWERS],
  ])('takes answers from %s, and prints a transcript that checks', async (_, answers) => {
    const transcript = printTranscript(await playLines(CREATE, RESHARD, ...answers, OWNER));
    expect(transcript).toContain('What is the receiving node ID? @7002\n');
    expect(transcript).toMatch(/\n0-1\n$/);
    expect(await checkTranscript(transcript, 1)).toEqual([]);
  });

  it('keeps a question open while other lines run', async () => {
    const run = await playLines(CREATE, RESHARD, 'sleep 1', 'lab answer 2');
    expect(promptOf(run.state)).toBe('What is the receiving node ID? ');
    expect(await checkTranscript(printTranscript(run), 1)).toEqual([]);
  });

  it('takes an answer from echo', async () => {
    const flags = '--cluster-from @7001 --cluster-to @7002 --cluster-slots 2';
    expect(await outputs(`echo yes | ${RESHARD} ${flags} > /dev/null`, OWNER)).toEqual(['0-1']);
  });

  it('stops a reshard when its answer is interrupted', async () => {
    const answers = ['500', '@7002', 'all', 'yes &', 'sleep 0.01', 'lab interrupt'];
    const run = await playLines(CREATE, RESHARD, ...answers);
    expect(run.state.shell.jobs.size).toBe(0);
    expect(printTranscript(run).match(/^Moving slot/gm)!.length).toBeLessThan(50);
  });
});

it('lists the verbs', async () => {
  expect((await outputs('lab help'))[0]).toContain('\nlab kill PORT…\n');
});

describe('check', () => {
  it('shows what differs, in prompts too', async () => {
    const source = `$ ${CREATE}\n$ redis-cli -p 7001\n127.0.0.1:7002> PING\n\nPANG \n(0.51s)\n`;
    expect(await checkTranscript(source, 1)).toEqual([
      { line: 3, diff: '- 127.0.0.1:7002> PING\n- PANG\n+ 127.0.0.1:7001> PING\n+ PONG' },
    ]);
  });
});

it.each([
  ['red', ['redis-cli', 'redis-server', 'redis-trib']],
  ['lab par', ['lab partition']],
  ['lab kill 7001 ', ['lab kill 7001 7001', 'lab kill 7001 7002', 'lab kill 7001 7003']],
  ['redis-cli -p 7001 cluster nod', ['redis-cli -p 7001 cluster nodes']],
  ['redis-cli -c HGETA', ['redis-cli -c HGETALL']],
  ['redis-cli --cluster resh', ['redis-cli --cluster reshard']],
  ['redis-cli cluster forget @7003', ['redis-cli cluster forget @7003']],
  ['redis-cli info | gr', ['redis-cli info | grep']],
])('completes %j', async (text, expected) => {
  expect(complete(text, (await playLines(CREATE)).state)).toEqual(expected);
});
