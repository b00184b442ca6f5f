import { once } from 'node:events';
import { expect, onTestFinished, test } from 'vitest';
import { addressesOf, plainHttpWarning } from '../../../src/cli/addresses';
import { createSiteServer } from '../../../src/cli/site-server';
import { scratch } from './scratch';

const BODY = 'rain '.repeat(400);
const FOREVER = 'public, max-age=31536000, immutable';
const FILES = [
  ['index.html', 'text/html', 'no-cache', 'gzip'],
  ['rain.html', 'text/html', 'no-cache', 'gzip'],
  ['sw.js', 'text/javascript', 'no-cache', 'gzip'],
  ['manifest.webmanifest', 'application/manifest+json', 'no-cache', 'gzip'],
  ['assets/app-1a2b3c4d.js', 'text/javascript', FOREVER, 'gzip'],
  ['assets/app-1a2b3c4d.css', 'text/css', FOREVER, 'gzip'],
  ['sounds/tap.wav', 'audio/wav', 'no-cache', 'gzip'],
  ['icons/icon.svg', 'image/svg+xml', 'no-cache', 'gzip'],
  ['icons/icon-192.png', 'image/png', 'no-cache', null],
];

async function serve() {
  const server = createSiteServer(scratch(Object.fromEntries(FILES.map(([path]) => [path, BODY]))));
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => server.close().closeAllConnections());
  return (path, init) => fetch(`http://127.0.0.1:${server.address().port}/${path}`, init);
}

test.each(FILES)('%s is sent as %s, cached as %s', async (path, type, caching, encoding) => {
  const response = await (await serve())(path);
  expect(response.headers.get('content-type').split(';')[0]).toBe(type);
  expect(response.headers.get('cache-control')).toBe(caching);
  expect(response.headers.get('content-encoding')).toBe(encoding);
  expect(await response.text()).toBe(BODY);
});

test('the root is the page, uncompressed for a client that asks so, and 304 when unchanged', async () => {
  const get = await serve();
  const page = await get('?from=classroom', { headers: { 'accept-encoding': 'identity' } });
  expect(page.headers.get('content-encoding')).toBe(null);
  expect(await page.text()).toBe(BODY);
  expect((await get('', { headers: { 'if-none-match': page.headers.get('etag') } })).status).toBe(304);
});

test('a missing file is a 404 that is not cached, and odd requests leave the server up', async () => {
  const get = await serve();
  for (const path of ['assets/gone-00000000.js', 'assets/', '%', '%00', 'index.html/x', 'x'.repeat(5000)]) {
    const response = await get(path);
    expect([response.status, response.headers.get('cache-control')]).toEqual([404, 'no-store']);
  }
  expect((await get('', { method: 'POST' })).status).toBe(405);
  expect(await (await get('sw.js', { headers: { range: 'bytes=9-2' } })).text()).toBe(BODY);
});

test('warns about every plain-http address but those of the machine itself', () => {
  for (const host of ['localhost', '127.0.0.1', '::1']) {
    expect(plainHttpWarning(addressesOf(host, 4173))).toBeUndefined();
  }
  for (const host of ['192.0.2.7', 'classroom.example', 'localhost.example']) {
    expect(plainHttpWarning(addressesOf(host, 4173))).toMatch(`http://${host}:4173/ the games play, but`);
  }
  expect(addressesOf('0.0.0.0', 4173)).toContain('http://127.0.0.1:4173/');
});
