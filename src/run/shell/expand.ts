import { toText, type Bytes } from '../../engine/bytes';
import { myself } from '../../engine/cluster/view';
import { LabError } from '../../engine/lab-error';
import type { World } from '../../engine/world';
import { inLab, type LabProgram } from '../lab-program';
import { findNode } from '../lab/node-names';
import type { Token, Word } from '../script/shell-syntax';

// `=` may follow, for `--cluster-weight @7001=2`.
const NODE_REFERENCE = /(?<=^|,)@([^,=@]+)(?=$|[,=])/g;

function idOf(world: World, reference: Bytes, name: string): Bytes {
  try {
    return myself(findNode(world, name).cluster).id;
  } catch (thrown) {
    // `@alice` is an ordinary value unless a node has that name; `@7009` can only be a mistake.
    if (thrown instanceof LabError && !/(^|:)\d+$/.test(name)) return reference;
    throw thrown;
  }
}

/** Replaces each `@PORT` in an unquoted word with that node's current ID. */
export function* expandNodeIds(word: Bytes): LabProgram<Bytes> {
  if (!word.includes('@')) return word;
  return yield* inLab(({ sim }) =>
    word.replace(NODE_REFERENCE, (whole, name: Bytes) => idOf(sim.world, whole, toText(name))),
  );
}

/** The arguments that a shell makes of these words. `substitute` runs a `$(…)`. */
export function* expandWords(
  words: readonly Word[],
  substitute: (tokens: readonly Token[]) => LabProgram<Bytes>,
): LabProgram<Bytes[]> {
  const fields: Bytes[] = [];
  for (const word of words) {
    let field: Bytes | undefined;
    for (const part of word) {
      if ('text' in part) {
        const isWhole = word.length === 1 && !part.quoted;
        field = (field ?? '') + (isWhole ? yield* expandNodeIds(part.text) : part.text);
        continue;
      }
      const output = (yield* substitute(part.substitution)).replace(/(?<!\n)\n+$/, '');
      for (const [index, piece] of (part.quoted ? [output] : output.split(/[ \t\n]+/)).entries()) {
        if (index > 0 && field !== undefined) fields.push(field);
        if (index > 0) field = undefined;
        if (piece !== '' || part.quoted) field = (field ?? '') + piece;
      }
    }
    if (field !== undefined) fields.push(field);
  }
  return fields;
}
