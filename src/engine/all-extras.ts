// Importing this completes the engine. A run does so for any line that may need it.
import {
  advanceManualFailover,
  hearMfstart,
  hearPausedOffset,
  sendToManualFailover,
} from './cluster/manual-failover';
import { everyCommand } from './commands/all';
import { DEBUG_REFUSAL } from './commands/introspection';
import { deliverPublished, unsubscribeSlots } from './commands/pubsub';
import { setWithOptions } from './commands/strings';
import { unknownCommandError } from './commands/unknown';
import { useExtras } from './extras';
import { makeRoom } from './keyspace/eviction';
import { expireKeys } from './keyspace/expiry';
import { serveKeyWaiters } from './server/key-waiters';
import {
  closeIdleMigrateLinks,
  hearFromTarget,
  sendToMigrate,
  startMigration,
} from './server/migrate';

export const EXTRAS = {
  everyCommand,
  unknownCommandError,
  DEBUG_REFUSAL,
  setWithOptions,
  expireKeys,
  makeRoom,
  serveKeyWaiters,
  deliverPublished,
  unsubscribeSlots,
  startMigration,
  hearFromTarget,
  sendToMigrate,
  closeIdleMigrateLinks,
  hearMfstart,
  hearPausedOffset,
  advanceManualFailover,
  sendToManualFailover,
};

useExtras(EXTRAS);
