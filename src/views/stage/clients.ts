import type { RunState } from '../../run/state';

export interface ClientPicture {
  readonly endpoint: string;
  /** Undefined for the terminal. */
  readonly name: string | undefined;
  readonly kind: string;
}

export function appClientsOf(state: RunState): ClientPicture[] {
  void state;
  return [];
}
