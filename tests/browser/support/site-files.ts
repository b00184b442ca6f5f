import { readdirSync, readFileSync, statSync } from 'node:fs';
import { gzipSync } from 'node:zlib';

/** Every file of the built site, as its path in an address. */
function siteFiles() {
  return readdirSync('dist', { recursive: true })
    .map((path) => path.replaceAll('\\', '/'))
    .filter((path) => statSync(`dist/${path}`).isFile())
    .sort();
}

/** All that a device keeps for offline play, besides the service worker itself. */
export function cachedFiles() {
  return siteFiles().filter((path) => path !== 'sw.js' && !path.includes('screenshot'));
}

export function gzippedBytes(paths) {
  return paths.reduce((sum, path) => sum + gzipSync(readFileSync(`dist/${path}`)).length, 0);
}
