import { print } from '../../../clients/program';
import { toText, type Bytes } from '../../../engine/bytes';
import { nodesConfText } from '../../../engine/cluster/node-lines';
import { LabError } from '../../../engine/lab-error';
import type { RedisNode } from '../../../engine/server/node';
import type { World } from '../../../engine/world';
import { excerpt } from '../../excerpt';
import { inLab, type LabProgram } from '../../lab-program';
import type { RunState } from '../../state';
import type { Invocation } from '../invocation';

const MOST_BYTES = 1_000_000;
const NODES_CONF = /(^|\/)nodes?[^/]*\.conf$/;

/** There are no folders, so a path is only a name; `./a//b` is the same name as `a/b`. */
const fileName = (path: Bytes): Bytes =>
  path
    .split('/')
    .filter((part) => part !== '' && part !== '.')
    .join('/');

export function* writeFile(
  { path, append }: { path: Bytes; append: boolean },
  text: Bytes,
): LabProgram {
  yield* inLab(({ state: { shell } }) => {
    const name = fileName(path);
    const before = shell.files.get(name) ?? '';
    const content = append ? before + text : text;
    const held = [...shell.files.values()].reduce((sum, { length }) => sum + length, 0);
    if (held - before.length + content.length > MOST_BYTES) {
      throw new LabError('shell.filesTooLarge', { limit: MOST_BYTES });
    }
    shell.files.set(name, content);
  });
}

export function readFile({ shell }: RunState, path: Bytes): Bytes {
  const content = shell.files.get(fileName(path));
  if (content === undefined) throw new LabError('shell.noFile', { path: excerpt(toText(path)) });
  return content;
}

/** The node that a path such as `7001/nodes.conf` or `redis-node-1/data/nodes.conf` points at. */
function ownerOf(world: World, path: string): RedisNode {
  const nodes = [...world.nodes.values()];
  const folders = path.split('/');
  const numbers: string[] = path.match(/\d+/g) ?? [];
  const candidates = [
    nodes.filter(({ name, address }) => folders.includes(name) || folders.includes(address)),
    nodes.filter(({ name }) => folders.some((folder) => name === `redis-${folder}`)),
    nodes.filter(({ port }) => numbers.includes(String(port))),
    numbers.length === 0 ? nodes : [],
  ];
  const [node] = candidates.find(({ length }) => length === 1) ?? [];
  if (node) return node;
  throw new LabError('shell.whichNodesConf', { path: excerpt(path), name: nodes[0]?.name ?? 7001 });
}

function contentOf(state: RunState, path: Bytes): Bytes {
  if (state.shell.files.has(fileName(path)) || !NODES_CONF.test(path)) return readFile(state, path);
  const text = nodesConfText(ownerOf(state.world, toText(path)));
  return text ?? `cat: ${path}: No such file or directory\n`;
}

export function* cat({ args, input }: Invocation): LabProgram {
  if (args.length === 0 && input === undefined) {
    throw new LabError('shell.usage', { usage: 'cat PORT/nodes.conf | cat > FILE << EOF' });
  }
  const read = ({ state }: { state: RunState }): Bytes =>
    args.map((path) => contentOf(state, path)).join('');
  yield* print(args.length === 0 ? (input ?? '') : yield* inLab(read));
}
