import { once } from 'node:events';
import type { AddressInfo } from 'node:net';
import { Command } from 'commander';
import { addressesOf, plainHttpWarning } from '../addresses';
import { option, wholeNumber } from '../options';
import { print } from '../print';
import { Refusal } from '../refusal';
import { siteFolder } from '../site';
import { createSiteServer } from '../site-server';

// Scores belong to an address, so a port that is taken is never swapped for another unasked.
const DEFAULT_PORT = 4173;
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

export const serve = new Command('serve')
  .description('Serves the arcade. This is the default command.')
  .addOption(option('--port <N>', '0 takes any free port', wholeNumber(0, 65535)).default(DEFAULT_PORT))
  .addOption(option('--host <H>', '0.0.0.0 lets other devices in').default(LOOPBACK))
  .action(async ({ port, host }: { port: number; host: string }) => {
    const server = createSiteServer(siteFolder()).listen(port, host);
    await once(server, 'listening').catch((error) => Promise.reject(listenRefusal(error, host, port)));
    const addresses = addressesOf(host, (server.address() as AddressInfo).port);
    const warning = plainHttpWarning(addresses);
    if (warning) console.error(warning);
    await print([
      ...addresses.map((address) => `Rainy Day Arcade is at ${address}`),
      'Press Ctrl+C to stop.',
    ]);
  });
