import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { importText, readConf } from '../../src/analysis/import/import';
import { replaceAddresses, twinScript } from '../../src/analysis/twin';
import * as samples from './samples';

const { cluster, expected, HEALTHY, idOf, nodeLines, refusal, sample, summary, topology } = samples;

const LOGGED = sample('log-line-quoted.txt');
const CLEAN = JSON.parse(LOGGED.slice(LOGGED.indexOf('"'))) as string;
const FRAGMENTED = sample('managed-fragmented-wrapped.txt').replace(/\n(?!\w{40} sess)(?=.)/g, ' ');

const eachLine = (change: (line: string, index: number) => string) => (text: string) =>
  `${text.trimEnd().split('\n').map(change).join('\n')}\n`;
const wrapAt = (width: number) =>
  eachLine((line) => (line.match(new RegExp(`.{1,${width}}`, 'g')) ?? []).join('\n'));
const wrapWordsAt = (width: number) =>
  eachLine((line) => line.replace(new RegExp(`(.{1,${width}}|\\S+)( |$)`, 'g'), '$1\n').trim());

describe('the samples', () => {
  test.each(samples.SAMPLES.filter((name) => !expected(name).error))('%s', (name) => {
    expect(summary(sample(name))).toEqual(expected(name));
  });

  test('two views that disagree are refused with the slots, both nodes and the lines', () => {
    expect(refusal(sample('two-views-disagree.txt'))).toMatchObject({
      line: 8,
      message: expect.stringMatching(
        /5461-5999 .* 192.0.2.1:6379 \(line 2\) and 192.0.2.2:6379, at the same config epoch/,
      ),
    });
  });
});

const SHAPES: Record<string, (text: string) => string> = {
  'a docker prompt': (text) =>
    `me@box:~/app$ docker exec -it r1 redis-cli cluster nodes\n${text}me@box:~/app$ `,
  'a Windows prompt': (text) =>
    `PS C:\\redis\\nodes> .\\redis-cli cluster nodes\n${text}PS C:\\redis>`,
  'a code fence and prose': (text) =>
    `Here is mine:\n\n\`\`\`text\n${text}\`\`\`\n3 masters, is it OK?`,
  'a rule below': (text) => `2025-03-03\n${text}--------\n2025-03-04\n`,
  'a mail’s quoting': eachLine((line) => `> > ${line}`),
  'a quoted mail that was wrapped': (text) =>
    eachLine((line) => `> ${line}`)(wrapWordsAt(72)(text)),
  'Compose’s log prefix': eachLine((line, index) => `redis-${index}  | ${line}`),
  'a timestamp on each line': eachLine(
    (line, index) => `2025-03-03 11:06:4${index},118 INFO ${line}`,
  ),
  'unlike prefixes': eachLine((line, index) => `[${['main', 'pool-1'][index % 2]}] ${line}`),
  'line numbers': eachLine((line, index) => `${String(index + 8).padStart(6)}\t${line}`),
  'grep -n': eachLine((line, index) => `nodes.conf:${index + 1}:${line}`),
  'a numbered reply': eachLine((line, index) => `${index + 1}) "${line}"`),
  'a JSON string': (text) => JSON.stringify({ reply: text, took: 12 }, null, 2),
  'JSON inside JSON': (text) => JSON.stringify(JSON.stringify({ reply: text })),
  'Go’s JSON': (text) => JSON.stringify(text).replaceAll('<', '\\u003c'),
  'a JSON list': (text) => JSON.stringify(text.trim().split('\n')),
  'an indented JSON list': (text) => JSON.stringify(text.trim().split('\n'), null, 2),
  'Docker’s JSON log': eachLine((line) => JSON.stringify({ log: `${line}\r\n`, stream: 'stdout' })),
  'Python’s bytes': (text) =>
    `>>> r.execute_command('cluster nodes')\nb'${text.replaceAll('\n', '\\n')}'`,
  'Python’s pprint': (text) =>
    `(${text.replace(/(.{1,70} |.+)(\n?)/g, (_, part, end) => ` '${part}${end && '\\n'}'\n`)})`,
  'a raw reply': (text) => `$${text.length}\r\n${text}\r\n`,
  HTML: (text) => `<pre>${text.replaceAll('<', '&lt;').replaceAll('\n', '<br>')}</pre>`,
  'a Markdown table': eachLine((line) => `| ${line.replaceAll(' ', ' | ')} |`),
  colours: (text) => text.replaceAll('master', '\x1b[01;31m\x1b[Kmaster\x1b[m\x1b[K'),
  tabs: (text) => text.replaceAll(' ', '\t'),
  'no-break spaces': (text) => text.replaceAll(' ', '\u00a0'),
  'aligned columns': (text) => text.replaceAll(' ', '   '),
  'a word processor’s dashes': (text) => text.replaceAll(' - ', ' – '),
  'upper case': (text) => text.toUpperCase(),
  'a BOM and CR alone': (text) => `\ufeff${text.replaceAll('\n', '\r')}`,
  'blank lines': (text) => wrapWordsAt(100)(text).replaceAll('\n', '\n\n'),
  'lost line ends': (text) => text.replaceAll('\n', ' '),
  remarks: eachLine(
    (line, index) => `${line} ${['<-- this one', '# since 10-20', '(new)'][index % 3]}`,
  ),
  'the same output twice': (text) => `${text}\n$ redis-cli cluster nodes\n${text}`,
  'the masters again': (text) => text + text.replace(/.*slave.*\n/g, ''),
  'CLUSTER INFO too': (text) =>
    `cluster_state:ok\ncluster_known_nodes:6\n${text}connected_slaves:1`,
};

describe.each(Object.entries({ CLEAN, FRAGMENTED }))('%s output', (_, text) => {
  const clean = topology(text);

  test.each(Object.entries(SHAPES))('is the same with %s', (_, reshape) => {
    expect(topology(reshape(text))).toEqual(clean);
  });

  test('is the same when wrapped at any column, between words or inside them', () => {
    for (let width = 20; width <= 200; width++) {
      expect(topology(wrapAt(width)(text)), `at ${width}`).toEqual(clean);
      expect(topology(wrapWordsAt(width)(text)), `words at ${width}`).toEqual(clean);
      expect(topology(wrapAt(width)(JSON.stringify(text))), `JSON at ${width}`).toEqual(clean);
    }
  });

  test('cut off anywhere, is refused, or flagged, or has lost only whole replicas', () => {
    for (let length = 50; length < text.length; length += 3) {
      const cut = text.slice(0, length);
      if (refusal(cut) || cluster(cut).notes.some(({ code }) => code === 'import.uncovered'))
        continue;
      expect(clean).toEqual(expect.arrayContaining(topology(cut)));
    }
  });
});

test.each([
  [
    '10.0.0.1:7000@17000,cache-1.example.com',
    { host: '10.0.0.1', hostname: 'cache-1.example.com' },
  ],
  ['10.0.0.1:0@16379,,tls-port=6380,shard-id=00', { port: 6380, busPort: 16379 }],
  ['[2001:db8::1]:7000@17000', { host: '2001:db8::1', port: 7000 }],
  [':7000@17000', { host: '127.0.0.1', port: 7000 }],
  [':0', { host: '127.0.0.1', port: 6379 }],
])('reads the address %s', (address, fields) => {
  expect(cluster(nodeLines(`1 ${address} master 0-16383`)).nodes[0]).toMatchObject(fields);
});

test('views that agree are merged, with the open slots of both', () => {
  const first = HEALTHY.replace('0-5460', `0-5460 [7->-${idOf(2)}]`);
  const second = HEALTHY.replace('myself,', '').replace(
    /master(.*5461-10922)/,
    `myself,master$1 [7-<-${idOf(1)}] [9-<-${idOf(1)}]`,
  );
  expect(summary(first + second)).toMatchObject({ masters: 3, replicas: 3, openSlots: [7, 9] });
});

test.each([
  ['import.unknownNode', 5, HEALTHY.replace(/.*10923-16383\n/, '')],
  ['import.brokenLine', 6, HEALTHY.slice(0, -20)],
  ['import.brokenLine', 1, HEALTHY.slice(10)],
  ['import.brokenLine', 2, HEALTHY.replace(`\n${idOf(2)}`, `\n${idOf(2).slice(1)}`)],
  ['import.brokenLine', 2, HEALTHY.replace('\n', '\n...\n')],
  ['import.brokenLine', 3, HEALTHY.replace('0-5460', '0-99\n--More--\n100-5460')],
  ['import.badSlots', 3, HEALTHY.replace('16383', '16384')],
  ['import.badSlots', 1, HEALTHY.replace('0-5460', '0-99,101-5460')],
  ['import.badSlots', 1, HEALTHY.replace('0-5460', '0-99 ...')],
  ['import.badAddress', 2, HEALTHY.replace('10.0.0.2:7000', '$(reboot):7000')],
  ['import.sharedAddress', 2, HEALTHY.replace('10.0.0.2:7000', '10.0.0.1:7000')],
  ['import.ambiguousWrap', 1, nodeLines('1 10.0.0.1:7000 master 0-54\n60')],
  ['import.differInHealth', 10, HEALTHY + HEALTHY.replace('slave', 'slave,fail')],
  ['import.differInRole', 10, HEALTHY + HEALTHY.replace(`slave ${idOf(1)}`, `slave ${idOf(2)}`)],
  ['import.separateClusters', 7, HEALTHY + nodeLines('7 10.0.0.7:7000 master')],
  ['import.rivals', 7, HEALTHY + nodeLines('7 10.0.0.7:7000 master 0-16383')],
  ['import.otherOutput', 0, `M: ${idOf(1)} 10.0.0.1:7000\n   slots:[0-5460] (5461 slots) master`],
  ['import.unknownShape', 0, 'hello'],
  ['import.empty', 0, ' \n'],
  ['import.tooLarge', 0, ' '.repeat(2_000_001)],
])('refuses with %s at line %i', (code, line, text) => {
  expect(refusal(text)).toMatchObject({ code, line });
});

test('settings come from CONFIG GET in the paste, or from a redis.conf beside it', () => {
  const asked = `${HEALTHY}> config get cluster-node-timeout\n1) "cluster-node-timeout"\n2) "2000"\n`;
  expect(cluster(asked).settings).toEqual({ 'cluster-node-timeout': '2000' });
  const conf = readConf('requirepass hunter2\nmin-slaves-to-write 1');
  expect(importText(HEALTHY, conf)).toMatchObject({ settings: { 'min-replicas-to-write': '1' } });
});

test('replacing addresses leaves no name, and keeps which nodes share a host', () => {
  const script = twinScript(replaceAddresses(cluster(sample('redis7-nodes.conf'))));
  expect(script).not.toMatch(/192\.0\.2|example/);
  const hosts = replaceAddresses(cluster(sample('redis3-with-prompts.txt'))).nodes;
  expect(hosts.map(({ host }) => host.at(-1)).join('')).toBe('122331');
});

test('any damage to a sample gives a refusal, or a twin that imports as the same thing', () => {
  const edit = fc.record({
    at: fc.nat(),
    removed: fc.nat(50),
    added: fc.oneof(
      fc.string({ unit: 'binary' }),
      fc.constantFrom('\n', ' ', '-', '"', '\\n', ': ', '$'),
    ),
  });
  const property = fc.property(
    fc.constantFrom(...samples.SAMPLES.map(sample)),
    fc.array(edit, { minLength: 1, maxLength: 3 }),
    (original, edits) => {
      const text = edits.reduce((before, { at, removed, added }) => {
        const start = at % before.length;
        return before.slice(0, start) + added + before.slice(start + removed);
      }, original);
      const error = refusal(text);
      if (error) return void expect(error.message).not.toMatch(/\{[a-z]\w*\}/);
      const imported = importText(text);
      if (imported.kind === 'cluster') expect(summary(twinScript(imported))).toEqual(summary(text));
    },
  );
  fc.assert(property, { seed: 1, numRuns: 1500 });
});
