const CODE_SECTION = 10;
const HEADER_BYTES = 8;
const [LOOP, BRANCH_TABLE, CALL, DROP, FLOAT_32, FLOAT_64] = [0x03, 0x0e, 0x10, 0x1a, 0x43, 0x44];

/** How many variable-length integers follow an instruction of WebAssembly 1.0. */
function countOperands(opcode: number): number {
  const within = (first: number, last: number): boolean => first <= opcode && opcode <= last;
  if (opcode === 0x11 || within(0x28, 0x3e)) return 2;
  const takesIndex = within(0x0c, 0x0d) || opcode === CALL || within(0x20, 0x24);
  return Number(takesIndex || within(0x02, 0x04) || within(0x3f, 0x42));
}

const varint = (value: number): number[] =>
  value < 0x80 ? [value] : [(value & 0x7f) | 0x80, ...varint(value >>> 7)];

const sized = (bytes: number[]): number[] => varint(bytes.length).concat(bytes);

/**
 * Rewrites a module so that every turn of every loop calls the imported function `tick`, which
 * returns a number. Lua's own hook would not see a pattern match or a sort that runs for hours.
 */
export function meterLoops(module: Uint8Array, tick: number): Uint8Array<ArrayBuffer> {
  let at = HEADER_BYTES;
  const readVarint = (): number => {
    const byte = module[at++] ?? 0;
    return byte < 0x80 ? byte : (byte & 0x7f) + 0x80 * readVarint();
  };
  const skipVarints = (count: number): void => {
    for (let left = count; left > 0; left--) readVarint();
  };
  const readSectionEnd = (): number => readVarint() + at;

  const meterFunction = (): number[] => {
    const end = readSectionEnd();
    const parts: number[][] = [];
    let copied = at;
    skipVarints(readVarint() * 2);
    while (at < end) {
      const opcode = module[at++] ?? 0;
      if (opcode === FLOAT_32 || opcode === FLOAT_64) at += opcode === FLOAT_32 ? 4 : 8;
      skipVarints(opcode === BRANCH_TABLE ? readVarint() + 1 : countOperands(opcode));
      if (opcode !== LOOP) continue;
      parts.push([...module.subarray(copied, at), CALL, ...varint(tick), DROP]);
      copied = at;
    }
    return sized([...parts.flat(), ...module.subarray(copied, end)]);
  };

  while (module[at++] !== CODE_SECTION) at = readSectionEnd();
  const before = module.subarray(0, at);
  const after = module.subarray(readSectionEnd());
  const count = readVarint();
  const code = sized([varint(count), ...Array.from({ length: count }, meterFunction)].flat());
  return new Uint8Array([...before, ...code, ...after]);
}
