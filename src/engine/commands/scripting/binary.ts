import { toByteArray } from '../../bytes';

/** A build carries the file inside this lazy chunk, so nothing is ever fetched for it. */
export async function readLuaBinary(): Promise<Uint8Array> {
  if (!import.meta.env) {
    // The sources are running without Vite, as they do under tsx.
    const require = process.getBuiltinModule('module').createRequire(import.meta.url);
    return require('fs').readFileSync(require.resolve('wasmoon-lua5.1/dist/liblua5.1.wasm'));
  }
  const { default: dataUrl } = await import('wasmoon-lua5.1/dist/liblua5.1.wasm?url&inline');
  return toByteArray(atob(dataUrl.slice(dataUrl.indexOf(',') + 1)));
}
