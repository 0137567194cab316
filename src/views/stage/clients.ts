import type { SlotMap } from '../../engine/cluster/slot-map';
import type { RunState } from '../../run/state';

export interface ClientPicture {
  readonly endpoint: string;
  readonly name: string;
  readonly kind: string;
}

export function appClientsOf({ apps }: RunState): ClientPicture[] {
  return [...apps.values()].map(({ endpoint, name, options }) => ({
    endpoint,
    name,
    kind: options.kind,
  }));
}

/** All that a client believes, if this endpoint is one. Its owners are addresses. */
export const slotCacheOf = ({ apps }: RunState, endpoint?: string): SlotMap | undefined =>
  [...apps.values()].find((app) => app.endpoint === endpoint)?.slots;
