import type { RunState } from '../../run/state';

export interface ClientPicture {
  readonly endpoint: string;

  readonly name: string;
  readonly kind: string;
}

export function appClientsOf(state: RunState): ClientPicture[] {
  void state;
  return [];
}
