// All that a line beyond the plain ones needs, but for the large parts that lazy-code.ts names.
import '../../engine/all-extras';

export { configFrom } from '../lab/configure';
export { followMigration } from '../observe/ledger/migration';
export { interpret } from '../shell/interpret';
export { LAZY, loadCodeFor } from './lazy-code';
export { parseScript } from './parse';
