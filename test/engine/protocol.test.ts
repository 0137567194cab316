import { requestMachine } from '../../src/clients/redis-cli/request-machine';
import { CHARTS } from '../../src/engine/charts';
import * as failover from './protocol/failover';
import * as membership from './protocol/membership';
import * as migration from './protocol/migration';
import * as replication from './protocol/replication';
import { describeMachine } from '../machine-mutants';

const SCENARIOS = { ...membership, ...failover, ...replication, ...migration };
const MACHINES = [...Object.values(CHARTS).map(({ machine }) => machine), requestMachine];

for (const machine of MACHINES) describeMachine(machine, SCENARIOS[machine.id]);
