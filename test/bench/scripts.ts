export const createLine = (nodes: number) => `lab create --masters ${nodes / 2}`;

/** Each minute a master is killed, replaced, and started again as its successor's replica. */
export function failoverEachMinute(nodes: number, minutes: number): string {
  const masters = nodes / 2;
  const faults = Array.from({ length: minutes }, (_, minute) => {
    const wasReplica = Math.floor(minute / masters) % 2 === 1;
    const port = 7001 + (minute % masters) + (wasReplica ? masters : 0);
    return `lab kill ${port}\nsleep 30\nlab start ${port}\nsleep 30`;
  });
  return [createLine(nodes), ...faults].join('\n');
}

export const TRAFFIC_LINE = 'lab traffic start --rate 1000';

export const reshardLine = (slots: number) =>
  'redis-cli --cluster reshard 127.0.0.1:7001 --cluster-yes ' +
  `--cluster-from $(redis-cli -p 7001 cluster myid) --cluster-to $(redis-cli -p 7002 cluster myid) --cluster-slots ${slots}`;
