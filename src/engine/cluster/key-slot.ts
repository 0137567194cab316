import type { Bytes } from '../bytes';

export const SLOT_COUNT = 16384;

const XMODEM_POLYNOMIAL = 0x1021;

const CRC_OF_BYTE = Uint16Array.from({ length: 256 }, (_, byte) => {
  let crc = byte << 8;
  for (let bit = 0; bit < 8; bit++) crc = crc & 0x8000 ? (crc << 1) ^ XMODEM_POLYNOMIAL : crc << 1;
  return crc;
});

export function crc16(bytes: Bytes): number {
  let crc = 0;
  for (let index = 0; index < bytes.length; index++) {
    crc = ((crc << 8) & 0xffff) ^ (CRC_OF_BYTE[(crc >> 8) ^ bytes.charCodeAt(index)] ?? 0);
  }
  return crc;
}

/** The part of a key that is hashed, as `slice` bounds. It works on text as well as on bytes. */
export function hashedSpan(key: string): { start: number; end: number; isTag: boolean } {
  const start = key.indexOf('{') + 1;
  const end = start > 0 ? key.indexOf('}', start) : -1;
  return end > start ? { start, end, isTag: true } : { start: 0, end: key.length, isTag: false };
}

export function keySlot(key: Bytes): number {
  const { start, end } = hashedSpan(key);
  return crc16(key.slice(start, end)) % SLOT_COUNT;
}
