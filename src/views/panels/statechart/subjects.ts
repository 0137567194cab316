import type { AnyStateMachine } from 'xstate';
import { requestMachine as appRequestMachine } from '../../../clients/app/request-machine';
import { requestMachine } from '../../../clients/redis-cli/request-machine';
import { CHARTS } from '../../../engine/charts';
import type { ChartName } from '../../../engine/simulation/chart';
import { TERMINAL } from '../../../run/jobs';
import type { RunState } from '../../../run/state';
import type { Standing } from './definition';

export interface Instance {
  /** The peer, replica or slot, for a machine that a node has many of. */
  readonly key?: string | number;
  readonly chart: Standing;
}

export interface RunningMachine {
  readonly name: ChartName | 'cliRequest' | 'appRequest';
  readonly machine: AnyStateMachine;
  readonly instances: readonly Instance[];
}

const only = (chart: Standing | undefined): Instance[] => (chart ? [{ chart }] : []);

/** The machines of a node, of the terminal's redis-cli, or of an application client. */
export function machinesOf({ world, shell, apps }: RunState, endpoint: string): RunningMachine[] {
  const node = world.nodes.get(endpoint);
  if (node) {
    return Object.entries(CHARTS).map(([name, kind]) => ({
      name: name as ChartName,
      machine: kind.machine,
      instances: kind.instancesOf(node) as Instance[],
    }));
  }
  if (endpoint === TERMINAL) {
    return [{ name: 'cliRequest', machine: requestMachine, instances: only(shell.lastRequest) }];
  }
  const app = [...apps.values()].find((client) => client.endpoint === endpoint);
  return [{ name: 'appRequest', machine: appRequestMachine, instances: only(app?.lastRequest) }];
}

export const changedUs = ({ chart }: Instance): number => chart.last?.atUs ?? -1;
