import type { Bytes } from './bytes';

/** A RESP2 reply. */
export type Reply =
  | { readonly type: 'status' | 'error' | 'bulk'; readonly text: Bytes }
  | { readonly type: 'integer'; readonly value: number | bigint }
  | { readonly type: 'nil' }
  | { readonly type: 'array'; readonly items: readonly Reply[] };

export const status = (text: Bytes): Reply => ({ type: 'status', text });
export const error = (text: Bytes): Reply => ({ type: 'error', text });
export const integer = (value: number | bigint): Reply => ({ type: 'integer', value });
export const bulk = (text: Bytes): Reply => ({ type: 'bulk', text });
export const array = (items: readonly Reply[]): Reply => ({ type: 'array', items });
export const OK = status('OK');
export const NIL: Reply = { type: 'nil' };

/** Thrown by a command to answer with an error; the message starts with its code, such as `ERR`. */
export class ReplyError extends Error {}
