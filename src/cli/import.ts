import { parseArgs } from 'node:util';
import { summarizeImport } from '../analysis/import/summary';
import { replaceAddresses, twinScript } from '../analysis/twin';
import { oneFile } from './arguments';
import { importInput } from './import-input';
import { inFile, readInput, write } from './io';
import { EXIT } from './exit';

export async function main(args: string[]): Promise<number> {
  const { values, positionals } = parseArgs({
    args,
    allowPositionals: true,
    options: {
      conf: { type: 'string' },
      'replace-addresses': { type: 'boolean' },
      json: { type: 'boolean' },
    },
  });
  const file = oneFile(positionals);
  const imported = await importInput(file, await readInput(file), values.conf);
  if (values.json) {
    await write(`${JSON.stringify(await inFile(file, () => summarizeImport(imported)))}\n`);
  } else {
    await write(twinScript(values['replace-addresses'] ? replaceAddresses(imported) : imported));
  }
  return EXIT.success;
}
