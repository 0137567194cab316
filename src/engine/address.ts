/** `host:port`. It names a simulated process for its whole life; a node ID can change. */
export type Address = string;

export const addressOf = ({ host, port }: { host: string; port: number }): Address =>
  `${host}:${port}`;

export function splitAddress(address: Address): { host: string; port: number } {
  const colon = address.lastIndexOf(':');
  return { host: address.slice(0, colon), port: Number(address.slice(colon + 1)) };
}

const OCTET = '(25[0-5]|2[0-4]\\d|1\\d\\d|[1-9]?\\d)';
const IPV4 = new RegExp(`^${OCTET}(\\.${OCTET}){3}$`);
const IPV6 = /^(?=.*::|(.*:){7})[\da-f]{0,4}(:[\da-f]{0,4}){2,7}$/i;

export const isIpAddress = (host: string): boolean => IPV4.test(host) || IPV6.test(host);
