import { toText, type Bytes } from '../../../engine/bytes';
import { LabError } from '../../../engine/lab-error';
import { excerpt } from '../../excerpt';

export type Dialect = 'basic' | 'extended' | 'fixed';

// A bracket expression, an interval in either dialect, an escape, or any one character.
const PIECE = /\[\^?\]?(?:\[:[a-z]+:\]|[^\]])*\]|\\\{\d*(?:,\d*)?\\\}|\{\d*(?:,\d*)?\}|\\.|./gs;

export const badPattern = (pattern: Bytes): LabError =>
  new LabError('shell.badPattern', { pattern: excerpt(toText(pattern)) });

const literal = (text: Bytes): string =>
  text.replace(/[^\da-z]/gi, (byte) => `\\x{${byte.charCodeAt(0).toString(16)}}`);

/** In a bracket expression a backslash is just a character, and so is a `[` that opens no class. */
const bracket = (piece: string): string =>
  `[${piece.slice(1, -1).replace(/\[:[a-z]+:\]|[\\[\]]/g, (found) => (found[1] ? found : `\\${found}`))}]`;

/** The operator that a piece stands for, or undefined if it is plain text in this dialect. */
function operatorIn(piece: string, dialect: Dialect): string | undefined {
  if (/^[*.^$]$/.test(piece)) return piece;
  const bare = piece.replaceAll('\\', '');
  const isOperator =
    /^([+?|()]|\{[\d,]+\})$/.test(bare) && (bare === piece) === (dialect !== 'basic');
  return isOperator ? bare.replace('{,', '{0,') : undefined;
}

function plainPiece(piece: string, pattern: Bytes): string {
  if (/^(\[|\\|\\[1-9])$/.test(piece)) throw badPattern(pattern);
  if (piece.startsWith('[')) return bracket(piece);
  if (/^\\[<>]$/.test(piece)) return '\\b';
  if (/^\\[wWsSbB]$/.test(piece)) return piece;
  return literal(piece.replace(/\\(.)/gs, '$1'));
}

/** Rewrites one of grep's patterns in RE2's syntax. Back-references have no equivalent. */
export function translatePattern(pattern: Bytes, dialect: Dialect): string {
  if (dialect === 'fixed') return literal(pattern);
  const pieces = pattern.match(PIECE) ?? [];
  const operators = pieces.map((piece) => operatorIn(piece, dialect));
  const opensBranch = (at: number): boolean => at < 0 || /^[(|]$/.test(operators[at] ?? '');
  const closesBranch = (at: number): boolean =>
    at === pieces.length || /^[)|]$/.test(operators[at] ?? '');
  const translated = pieces.map((piece, at) => {
    const operator = operators[at];
    if (operator === undefined) return plainPiece(piece, pattern);
    const followsNothing =
      opensBranch(at - 1) || (operators[at - 1] === '^' && opensBranch(at - 2));
    const repeatsNothing = /^[*+?{]/.test(operator) && followsNothing;
    if (dialect === 'extended') return repeatsNothing ? '' : operator;
    const isOutOfPlace =
      (operator === '^' && !opensBranch(at - 1)) || (operator === '$' && !closesBranch(at + 1));
    return repeatsNothing || isOutOfPlace ? literal(operator) : operator;
  });
  return translated.join('');
}
