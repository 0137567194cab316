// The site links to built files. Under `npm start`, each is built when it is first asked for.
import { execFile } from 'node:child_process';
import { readFile } from 'node:fs/promises';
import { promisify } from 'node:util';

// Apart from the rest of dist/, which a build of one part would leave incomplete.
const FOLDER = 'dist/on-demand';

const BUILT = new Map([
  [
    '/cluster-lab.html',
    {
      mode: 'offline',
      type: 'text/html',
      read: () => readFile(`${FOLDER}/offline/cluster-lab.html`),
    },
  ],
  [
    '/cluster-lab.js',
    {
      mode: 'embed',
      type: 'text/javascript',
      read: () => `import '/${FOLDER}/embed/cluster-lab.js';`,
    },
  ],
]);

function build(mode) {
  const args = [
    'node_modules/vite/bin/vite.js',
    'build',
    '--mode',
    mode,
    '--outDir',
    `${FOLDER}/${mode}`,
  ];
  const env = { ...process.env, NODE_ENV: 'production' };
  return promisify(execFile)(process.execPath, args, { env });
}

export const onDemand = () => ({
  name: 'on-demand',
  configureServer({ middlewares }) {
    const builds = new Map();
    middlewares.use(async ({ url }, response, next) => {
      // A widget looks for the full lab beside its script.
      if (url === `/${FOLDER}/embed/index.html`)
        return response.writeHead(302, { Location: '/' }).end();
      if (!BUILT.has(url)) return next();
      const { mode, type, read } = BUILT.get(url);
      try {
        if (!builds.has(mode)) builds.set(mode, build(mode));
        await builds.get(mode);
        response.setHeader('Content-Type', type).end(await read());
      } catch (thrown) {
        builds.delete(mode);
        next(thrown);
      }
    });
  },
});
