import { createServer, type Server } from 'node:http';
import compression from '@polka/compression';
import sirv from 'sirv';

/** A file under `assets/` has its content's hash in its name, so it never changes. */
function cacheControl(path: string): string {
  return /^\/assets\/[^/]+$/.test(path) ? 'public, max-age=31536000, immutable' : 'no-cache';
}

export function createSiteServer(folder: string): Server {
  const compress = compression({ threshold: 256, level: 9, mimes: /text|json|xml|wav/ });
  const files = sirv(folder, {
    // Looks at the disk for each request, so that a new build needs no restart.
    dev: true,
    etag: true,
    setHeaders: (response, path) => response.setHeader('Cache-Control', cacheControl(path)),
  });
  return createServer((request, response) => {
    if (request.method !== 'GET' && request.method !== 'HEAD') {
      response.writeHead(405, { Allow: 'GET, HEAD' }).end();
      return;
    }
    response.setHeader('Vary', 'Accept-Encoding');
    response.setHeader('X-Content-Type-Options', 'nosniff');
    // A sandboxed frame has no origin of its own, and loads scripts only with this.
    response.setHeader('Access-Control-Allow-Origin', '*');
    // Every file is small, and a range of a compressed one would be wrong.
    delete request.headers.range;
    compress(request, response, () =>
      files(request, response, () => {
        response.writeHead(404, { 'Content-Type': 'text/plain', 'Cache-Control': 'no-store' });
        response.end('There is no such page. The arcade is at /\n');
      }),
    );
  });
}
