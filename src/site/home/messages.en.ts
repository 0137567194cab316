export default {
  title: 'Learn Redis Cluster by breaking one',
  lead: 'A whole cluster runs in this page. Kill a master, cut the network, move a slot. Then rewind, and watch each message that decided what happened.',
  startCourse: 'Start the course',
  openSandbox: 'Open the sandbox',
  noSetup: 'Nothing to install, and no account.',
  demo: 'A live failover',
  demoHint: 'This is a live simulation, not a recording. Pick any node to break it yourself.',
  questions: 'Three questions to start with',
  'hash-tags.title': 'Why does `MGET` refuse two keys?',
  'hash-tags.text':
    'Every key belongs to one of 16384 slots. A hash tag lets you choose which keys share one.',
  'moved-vs-ask.title': '`MOVED` or `ASK`?',
  'moved-vs-ask.text':
    'Move a slot one key at a time, and see why a client must remember one redirect and forget the other.',
  'write-loss.title': 'Can a write that got `OK` vanish?',
  'write-loss.text':
    'Cut a master off while it is still taking writes, then heal the network and look for them.',
  'real.title': 'The commands you’ll use at work',
  'real.text':
    'The terminal takes `redis-cli`, with `--cluster` too. Its replies are tested against recordings of Redis 7.4.',
  'private.title': 'No node sees the whole',
  'private.text':
    'Each node knows only what messages have told it. Look through any node’s eyes, and see where they disagree.',
  'time.title': 'Time is yours',
  'time.text': 'Slow a 0.1 ms vote down, skip a 15 s timeout, or go back and try something else.',
  offlineCopy: 'Download the offline copy',
  offlineCopyHelp: '(the whole lab in one HTML file, for a room without Wi-Fi)',
  disclaimer:
    'Cluster Lab is an independent, MIT-licensed simulation. It isn’t affiliated with or endorsed by Redis Ltd. Redis is a trademark of Redis Ltd.',
};
