import { parseArgs } from 'node:util';
import { summarizeImport } from '../analysis/import/import';
import { replaceAddresses, twinScript } from '../analysis/twin';
import { blaming, importInput } from './import-input';
import { EXIT, oneFile, readInput, write } from './subcommand';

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
    await write(`${JSON.stringify(await blaming(file, () => summarizeImport(imported)))}\n`);
  } else {
    await write(twinScript(values['replace-addresses'] ? replaceAddresses(imported) : imported));
  }
  return EXIT.success;
}
