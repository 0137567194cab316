import { sha1 } from '@noble/hashes/legacy.js';
import { bytesToHex } from '@noble/hashes/utils.js';
import { toByteArray, type Bytes } from '../../bytes';

export const sha1Hex = (bytes: Bytes): string => bytesToHex(sha1(toByteArray(bytes)));
