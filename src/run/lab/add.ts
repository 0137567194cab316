import { isIpAddress, splitAddress, type Address } from '../../engine/address';
import { LOOPBACK } from '../../engine/simulation/hosts';
import { inLab, type LabProgram } from '../lab-program';
import { configFrom } from './configure';
import { parseDirectives, takeOption, type Directive } from './directives';
import { launch, type Launch } from './launch';
import { usageError, type LabVerb } from './verb';

interface NodeRequest extends Omit<Launch, 'config'> {
  readonly directives: readonly Directive[];
}

export function launchNode({ directives, ...rest }: NodeRequest): LabProgram<Address> {
  return inLab(({ sim }) => launch(sim, { ...rest, config: configFrom(directives) }).address);
}

export const add: LabVerb = {
  usage: 'lab add HOST:PORT [--name NAME] [--DIRECTIVE VALUE…]',
  *run([address = '', ...words]) {
    const { host: given, port } = splitAddress(
      /^\d+$/.test(address) ? `${LOOPBACK}:${address}` : address,
    );
    const host = given.replace(/^\[|\]$/g, '').toLowerCase();
    const directives = parseDirectives(words);
    const name = takeOption(directives, 'name');
    const isName = name === undefined || /^(?!\d+$)[\w.-]{1,253}$/.test(name);
    if (!isIpAddress(host) || !Number.isInteger(port) || !isName) throw usageError(add);
    yield* launchNode({
      host,
      name,
      directives: [['cluster-enabled', 'yes'], ...directives, ['port', String(port)]],
    });
  },
};
