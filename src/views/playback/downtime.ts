import type { Address } from '../../engine/address';
import type { Fact } from '../../engine/facts';
import type { Outage } from '../../run/observe/outages';

/** The spans in which at least half of the running nodes said `cluster_state:fail`. */
export class Downtime {
  readonly outages: Outage[] = [];
  /** A node counts once it has been part of a working cluster. */
  private readonly running = new Set<Address>();
  private readonly down = new Set<Address>();

  note(fact: Fact): void {
    const { type, atUs } = fact;
    if (type === 'killed' || type === 'shutDown' || type === 'paused') {
      this.running.delete(fact.node);
      this.down.delete(fact.node);
    } else if (type === 'clusterUp' || type === 'clusterDown' || type === 'resumed') {
      this.running.add(fact.node);
      if (type === 'clusterDown') this.down.add(fact.node);
      if (type === 'clusterUp') this.down.delete(fact.node);
    } else {
      return;
    }
    const isDown = this.down.size * 2 >= this.running.size;
    const last = this.outages.at(-1);
    const isOpen = last !== undefined && last.toUs === undefined;
    if (isDown && !isOpen) this.outages.push({ fromUs: atUs, toUs: undefined });
    if (!isDown && isOpen) this.outages.splice(-1, 1, { fromUs: last.fromUs, toUs: atUs });
  }
}
