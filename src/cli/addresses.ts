import { isIPv6 } from 'node:net';
import { networkInterfaces } from 'node:os';

/** Where a browser finds a server that listens on `host`. */
export function addressesOf(host: string, port: number): string[] {
  const hosts = ['0.0.0.0', '::'].includes(host)
    ? Object.values(networkInterfaces())
        .flatMap((addresses) => addresses ?? [])
        .flatMap(({ family, address }) => (family === 'IPv4' ? [address] : []))
    : [isIPv6(host) ? `[${host}]` : host];
  return hosts.map((name) => `http://${name}:${port}/`);
}

/** Browsers give a service worker to plain http only on the machine itself. */
export function plainHttpWarning(addresses: string[]): string | undefined {
  const others = addresses.filter((url) => !/^http:\/\/(localhost|127(\.\d+){3}|\[::1\]):/i.test(url));
  if (others.length === 0) return undefined;
  return (
    `Warning: at ${others.join(' and ')} the games play, but the arcade cannot install or work offline, ` +
    'because browsers allow that only on localhost or https. For that, export it to an https host.'
  );
}
