import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { serveSite } from './site';

const HASHED_NAME = /(-[\w-]{8})(\.(?:js|css))\b/g;
const TYPES = { js: 'text/javascript', css: 'text/css', html: 'text/html' };
const hashOf = (text) => createHash('sha256').update(text).digest('base64');

/** A file of dist/ as the numbered build has it. */
function rebuilt(path, build) {
  const text = readFileSync(`dist/${path}`, 'utf8').replace(HASHED_NAME, `$1.build${build}$2`);
  if (path === 'index.html') return text.replace('<html', `<html data-build="${build}"`);
  if (path !== 'sw.js') return text;
  return readdirSync('dist/assets').reduce(
    (worker, name) =>
      worker.replace(hashOf(readFileSync(`dist/assets/${name}`)), hashOf(rebuilt(`assets/${name}`, build))),
    text.replace(/"(\w+)","url":"index.html"/, `"$1${build}","url":"index.html"`),
  );
}

/**
 * Serves the built site as a host on which new builds land. Each build renames every hashed file,
 * as a real change to shared code would, and the last build's files are gone.
 */
export async function serveDeploys() {
  const made = new Map();
  let build = 1;
  let brokenFile;
  let breaks = 0;
  const site = await serveSite('dist', (request, response) => {
    const path = request.url.split('?')[0].slice(1) || 'index.html';
    const type = TYPES[path.split('.').at(-1)];
    if (!type || path === 'rain.html') return false;
    if (path.startsWith('assets/') && !path.includes(`.build${build}.`))
      return Boolean(response.writeHead(404).end());
    const key = `${build}/${path}`;
    const body = made.get(key) ?? Buffer.from(rebuilt(path.replace(`.build${build}`, ''), build));
    made.set(key, body);
    response.writeHead(200, {
      'Content-Type': type,
      'Content-Length': body.length,
      'Cache-Control': 'no-store',
    });
    if (brokenFile?.test(path)) {
      breaks++;
      response.write(body.subarray(0, body.length / 2), () => response.destroy());
    } else response.end(body);
    return true;
  });
  return {
    ...site,
    deploy: () => void build++,
    /** From now on, the download of a matching file breaks off halfway. */
    breakOff: (pattern) => void (brokenFile = pattern),
    breaks: () => breaks,
  };
}
