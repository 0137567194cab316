import type { Bytes } from '../bytes';
import { ReplyError } from '../reply';

const NOT_A_FLOAT = 'ERR value is not a valid float';

const DECIMAL = /^([+-]?)(?=\.?\d)(\d*)(?:\.(\d*))?(?:e([+-]?\d+))?$/i;
const HEXADECIMAL = /^([+-]?)(0x[\da-f]+)$/i;
const INFINITE = /^[+-]?inf(inity)?$/i;

/** As C's `strtod` reads a whole word: out of range is infinite or zero, and nonsense is NaN. */
export function readDouble(text: Bytes): number {
  if (DECIMAL.test(text)) return Number(text);
  const magnitude = INFINITE.test(text) ? Infinity : Number(HEXADECIMAL.exec(text)?.[2]);
  return text.startsWith('-') ? -magnitude : magnitude;
}

export function parseDouble(text: Bytes, message = NOT_A_FLOAT): number {
  const value = readDouble(text);
  const overflows = !Number.isFinite(value) && !INFINITE.test(text);
  const underflows = value === 0 && /^[^e]*[1-9]/i.test(text);
  if (overflows || underflows) throw new ReplyError(message);
  return value;
}

/** A score as Redis prints it: the shortest digits, with an exponent only for extremes. */
export function formatDouble(value: number): Bytes {
  if (value < 0 || Object.is(value, -0)) return `-${formatDouble(-value)}`;
  if (value === Infinity) return 'inf';
  if (Number.isInteger(value) && value <= 2 ** 62) return BigInt(value).toString();
  const scientific = value.toExponential();
  const [digits = '', power] = scientific.replace('.', '').split('e');
  const exponent = Number(power);
  const zeros = exponent + 1 - digits.length;
  if (zeros >= 0) return zeros < 8 ? digits + '0'.repeat(zeros) : scientific;
  return zeros > -7 || Math.abs(exponent) < 4 ? String(value) : scientific;
}

// INCRBYFLOAT works in x86's long double, whose 64-bit mantissa shows in the 17 decimals that it
// prints. Here such a number is a whole count of 2^-256, far below anything printed.
const FRACTION_BITS = 256n;
const MANTISSA_BITS = 64;
const DECIMALS = 17;
const MOST_EXPONENT = 4932;
const MOST_FLOAT_BYTES = 5 * 1024;

/** Undefined stands for an infinity. */
type LongDouble = bigint | undefined;

function shiftRounding(value: bigint, bits: bigint): bigint {
  const whole = value >> bits;
  const twiceRest = (value - (whole << bits)) * 2n;
  return twiceRest + (whole & 1n) > 1n << bits ? whole + 1n : whole;
}

function roundToMantissa(value: bigint): bigint {
  if (value < 0n) return -roundToMantissa(-value);
  const excess = BigInt(Math.max(0, value.toString(2).length - MANTISSA_BITS));
  return shiftRounding(value, excess) << excess;
}

export function parseLongDouble(text: Bytes, message = NOT_A_FLOAT): LongDouble {
  if (INFINITE.test(text)) return undefined;
  const [, sign, whole, fraction = '', power = '0'] =
    DECIMAL.exec(text) ?? HEXADECIMAL.exec(text) ?? [];
  if (whole === undefined || text.length >= MOST_FLOAT_BYTES || Math.abs(+power) > MOST_EXPONENT) {
    throw new ReplyError(message);
  }
  const digits = BigInt(whole + fraction) << FRACTION_BITS;
  const exponent = BigInt(power) - BigInt(fraction.length);
  const value = exponent < 0n ? digits / 10n ** -exponent : digits * 10n ** exponent;
  return roundToMantissa(sign === '-' ? -value : value);
}

export function addLongDoubles(a: LongDouble, b: LongDouble): Bytes {
  if (a === undefined || b === undefined) {
    throw new ReplyError('ERR increment would produce NaN or Infinity');
  }
  const sum = roundToMantissa(a + b);
  const scaled = shiftRounding((sum < 0n ? -sum : sum) * 10n ** BigInt(DECIMALS), FRACTION_BITS);
  const digits = scaled.toString().padStart(DECIMALS + 1, '0');
  const fraction = `.${digits.slice(-DECIMALS)}`.replace(/\.?0*$/, '');
  return (sum < 0n && scaled > 0n ? '-' : '') + digits.slice(0, -DECIMALS) + fraction;
}
