// The package's main export. public.d.ts describes it, and is the only typing that is shipped.
import { fromByteArray, toBytes } from '../engine/bytes';
import { keySlot as slotOfBytes } from '../engine/cluster/key-slot';
import type * as Public from './public';

export const keySlot: typeof Public.keySlot = (key) => {
  if (typeof key === 'string') return slotOfBytes(toBytes(key));
  if (ArrayBuffer.isView(key)) return slotOfBytes(fromByteArray(key));
  throw new TypeError('keySlot takes a string or a Uint8Array.');
};

// Whoever only wants a slot shouldn't load the engine.
export const createRun: typeof Public.createRun = async (script = '', options = {}) =>
  (await import('./run')).openRun(script, options);
