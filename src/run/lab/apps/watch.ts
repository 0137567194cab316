import type { App, AppClient, Hop } from '../../../clients/app/state';
import { print } from '../../../clients/program';
import { formatReply } from '../../../clients/redis-cli/format-reply';
import { quoteBytes } from '../../../clients/redis-cli/standard-format';
import type { Bytes } from '../../../engine/bytes';
import type { Command } from '../../../engine/simulation/packets';
import { inLab, park, type Lab, type LabProgram } from '../../lab-program';
import { drive, isOver, type AppWatch } from './host';

const formatCommand = (command: Command): Bytes =>
  command.map((word) => (/^[!#-&(-~]+$/.test(word) ? word : quoteBytes(word))).join(' ');

function formatHop(hop: Hop): Bytes {
  switch (hop.type) {
    case 'sent':
      return hop.commands.map((command) => `-> ${hop.to} ${formatCommand(command)}\n`).join('');
    case 'replied':
      return `<- ${hop.from} ${formatReply(hop.reply, 'standard')}`;
    case 'trouble':
      return `!! ${hop.at} (${hop.trouble})\n`;
    case 'cached':
      return `   cache: slot ${hop.slot} = ${hop.owner}\n`;
  }
}

/** Sets a client to work, and prints the hops of this line's requests until the work is over. */
export function* actAndWatch(
  find: (lab: Lab) => AppClient,
  until: AppWatch['until'],
  act: (app: App, line: number) => void,
): LabProgram {
  yield* inLab((lab) => {
    const { sim, state, job } = lab;
    const client = find(lab);
    state.appWatches.set(job.line, { name: client.name, until, hops: [], isParked: false });
    drive(sim, state, client, (app) => act(app, job.line));
  });
  for (;;) {
    const { text, isParked } = yield* inLab(({ state, job: { line } }) => {
      const watch = state.appWatches.get(line) as AppWatch;
      watch.isParked = !isOver(state, line, watch);
      if (!watch.isParked) state.appWatches.delete(line);
      return { text: watch.hops.splice(0).map(formatHop).join(''), isParked: watch.isParked };
    });
    if (text) yield* print(text);
    if (!isParked) return;
    yield* park();
  }
}
