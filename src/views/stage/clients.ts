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
