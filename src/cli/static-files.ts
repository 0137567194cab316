import { readdir, readFile } from 'node:fs/promises';
import type { RequestListener } from 'node:http';
import { extname, join, sep } from 'node:path';
import { promisify } from 'node:util';
import { gzip } from 'node:zlib';

const TYPES = new Map([
  ['.css', 'text/css; charset=utf-8'],
  ['.html', 'text/html; charset=utf-8'],
  ['.js', 'text/javascript; charset=utf-8'],
  ['.svg', 'image/svg+xml'],
  ['.txt', 'text/plain; charset=utf-8'],
  ['.woff2', 'font/woff2'],
]);

/** A request only picks from the files listed at the start, so it can name nothing outside them. */
export async function serveFolder(folder: string): Promise<RequestListener> {
  const names = (await readdir(folder, { recursive: true })).filter((name) =>
    TYPES.has(extname(name)),
  );
  const files = new Map(names.map((name) => [`/${name.replaceAll(sep, '/')}`, name]));
  files.set('/', 'index.html');

  return async ({ method, url = '', headers }, response) => {
    if (method !== 'GET' && method !== 'HEAD')
      return response.writeHead(405, { Allow: 'GET, HEAD' }).end();
    const name = files.get(url.replace(/\?.*/, ''));
    const content = name && (await readFile(join(folder, name)).catch(() => undefined));
    if (!name || !content)
      return response.writeHead(404, { 'Content-Type': 'text/plain' }).end('Not found\n');
    // A whole class may share one access point.
    const isGzipped = /\bgzip\b/.test(String(headers['accept-encoding']));
    response.writeHead(200, {
      'Content-Type': TYPES.get(extname(name)),
      // A name in a subfolder has its content's hash in it.
      'Cache-Control': name.includes(sep) ? 'max-age=31536000, immutable' : 'no-cache',
      // A page elsewhere needs this in order to load the widget as a module.
      'Access-Control-Allow-Origin': '*',
      'X-Content-Type-Options': 'nosniff',
      Vary: 'Accept-Encoding',
      ...(isGzipped && { 'Content-Encoding': 'gzip' }),
    });
    return response.end(isGzipped ? await promisify(gzip)(content) : content);
  };
}
