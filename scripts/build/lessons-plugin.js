// Compiles lessons/ at build time, so that the site ships each lesson as a lazy chunk of JSON,
// one language at a time, and never loads the compiler for them.
import { resolve } from 'node:path';
import { runnerImport } from 'vite';

const MODULE = /^\0?virtual:course\/(en|ja)(?:\/(.+))?$/;

export function lessons() {
  let root = '';
  let compiler;
  return {
    name: 'lessons',
    configResolved(config) {
      root = config.root;
    },
    resolveId: (id) => (MODULE.test(id) ? `\0${id}` : undefined),
    async load(id) {
      const [, language, name] = MODULE.exec(id) ?? [];
      if (!language) return undefined;
      compiler ??= runnerImport(resolve(root, 'src/cli/course-modules.ts'));
      return (await compiler).module.courseModule(resolve(root, 'lessons'), language, name);
    },
    hotUpdate({ file }) {
      if (!resolve(file).startsWith(resolve(root, 'lessons'))) return;
      const { moduleGraph, hot } = this.environment;
      for (const [id, module] of moduleGraph.idToModuleMap)
        if (MODULE.test(id)) moduleGraph.invalidateModule(module);
      hot.send({ type: 'full-reload' });
    },
  };
}
