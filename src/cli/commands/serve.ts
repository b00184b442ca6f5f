import { once } from 'node:events';
import type { AddressInfo } from 'node:net';
import { addressesOf, plainHttpWarning } from '../addresses';
import { type Command, wholeNumber } from '../command';
import { Refusal } from '../refusal';
import { siteFolder } from '../site';
import { createSiteServer } from '../site-server';

// Scores belong to an address, so a port that is taken is never swapped for another unasked.
const DEFAULT_PORT = '4173';
const LOOPBACK = '127.0.0.1';

function listenRefusal({ code }: NodeJS.ErrnoException, host: string, port: number): Refusal {
  if (code === 'EADDRINUSE') {
    return new Refusal(
      `Port ${port} is already in use. Stop what has taken it, or choose another with --port.`,
    );
  }
  if (code === 'EACCES')
    return new Refusal(`Port ${port} needs more rights. Choose one above 1023 with --port.`);
  return new Refusal(`Cannot listen on "${host}" (${code}). --host takes a name or address of this machine.`);
}

export const serve: Command = {
  name: 'serve',
  summary: 'Serves the arcade. This is the default command.',
  options: {
    port: { value: 'N', help: `${DEFAULT_PORT} unless given; 0 takes any free port` },
    host: { value: 'H', help: `${LOOPBACK} unless given; 0.0.0.0 lets other devices in` },
  },
  async run({ options: { port: portText = DEFAULT_PORT, host = LOOPBACK } }) {
    const port = wholeNumber('port', portText, 0, 65535);
    const server = createSiteServer(siteFolder()).listen(port, host);
    await once(server, 'listening').catch((error) => Promise.reject(listenRefusal(error, host, port)));
    const addresses = addressesOf(host, (server.address() as AddressInfo).port);
    const warning = plainHttpWarning(addresses);
    if (warning) console.error(warning);
    return [...addresses.map((address) => `Rainy Day Arcade is at ${address}`), 'Press Ctrl+C to stop.'];
  },
};
