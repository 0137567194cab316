/** A byte string, one character (0-255) for each byte, as Redis's keys, values and replies are. */
export type Bytes = string;

const NON_ASCII = /[\u0080-\uffff]/;
const encoder = new TextEncoder();
const decoder = new TextDecoder('utf-8', { ignoreBOM: true });

export function toBytes(text: string): Bytes {
  return NON_ASCII.test(text) ? fromByteArray(encoder.encode(text)) : text;
}

export function fromByteArray(array: Uint8Array): Bytes {
  return Array.from(array, (byte) => String.fromCharCode(byte)).join('');
}

export function toText(bytes: Bytes): string {
  return NON_ASCII.test(bytes) ? decoder.decode(toByteArray(bytes)) : bytes;
}

export function toByteArray(bytes: Bytes): Uint8Array {
  return Uint8Array.from(bytes, (character) => character.charCodeAt(0));
}
