import { adminCommands } from './admin';
import { BASIC_COMMANDS } from './basic';
import { BITMAP_COMMANDS } from './bitmaps';
import { BLOCKING_LIST_COMMANDS } from './blocking-lists';
import { clusterCommands } from './cluster/table';
import type { CommandSpec } from './command';
import { configCommands } from './config';
import { CONNECTION_COMMANDS } from './connection';
import { DUMP_COMMANDS } from './dump';
import { EXPIRY_COMMANDS } from './expiry';
import { HASH_COMMANDS } from './hashes';
import { INFO_COMMANDS } from './info';
import { INTROSPECTION_COMMANDS } from './introspection';
import { KEY_COMMANDS } from './keys';
import { LIST_COMMANDS } from './lists';
import { migrateCommand } from './migrate';
import { PUBSUB_COMMANDS } from './pubsub';
import { SCAN_COMMANDS } from './scan';
import { SCRIPT_COMMANDS } from './scripting/eval';
import { SET_COMMANDS } from './sets';
import { ALGEBRA_COMMANDS } from './sorted-set-algebra';
import { RANGE_COMMANDS } from './sorted-set-ranges';
import { SORTED_SET_COMMANDS } from './sorted-sets';
import { STRING_COMMANDS } from './strings';
import { TRANSACTION_COMMANDS } from './transactions';

export const everyCommand = (): CommandSpec[] =>
  [
    BASIC_COMMANDS,
    STRING_COMMANDS,
    BITMAP_COMMANDS,
    HASH_COMMANDS,
    LIST_COMMANDS,
    BLOCKING_LIST_COMMANDS,
    SET_COMMANDS,
    SORTED_SET_COMMANDS,
    RANGE_COMMANDS,
    ALGEBRA_COMMANDS,
    KEY_COMMANDS,
    EXPIRY_COMMANDS,
    SCAN_COMMANDS,
    DUMP_COMMANDS,
    TRANSACTION_COMMANDS,
    PUBSUB_COMMANDS,
    SCRIPT_COMMANDS,
    CONNECTION_COMMANDS,
    INTROSPECTION_COMMANDS,
    INFO_COMMANDS,
    clusterCommands(),
    configCommands(),
    adminCommands(),
    [migrateCommand()],
  ].flat();
