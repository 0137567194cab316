// Each lazy panel uses a different part of the engine, so the bundler would cut it into dozens of
// chunks, which compress badly and which a widget needs all at once anyway.
import { resolve } from 'node:path';
import { normalizePath } from 'vite';

function importsOf(files, context) {
  const ids = new Set(files.map((file) => normalizePath(resolve(file))));
  for (const id of ids) for (const other of context.getModuleInfo(id).importedIds) ids.add(other);
  return ids;
}

/** One chunk for all that the file `from` imports, less what the files `but` import. */
export function sharedChunk(name, { from, but }) {
  let members;
  return {
    includeDependenciesRecursively: false,
    name(id, context) {
      if (!members) {
        members = importsOf([from], context);
        for (const other of importsOf(but, context)) members.delete(other);
      }
      return members.has(id) ? name : null;
    },
  };
}
