import { createServer } from 'node:http';
import sirv from 'sirv';

const SUB_PATH = '/school/arcade';

/** Serves a build from a sub-path on a free loopback port. `intercept` may answer a request itself and return true. */
export async function serveSite(directory = 'dist', intercept = (_request, _response) => false) {
  const files = sirv(directory, { dev: true });
  const server = createServer((request, response) => {
    if (!request.url.startsWith(`${SUB_PATH}/`)) return response.writeHead(404).end();
    request.url = request.url.slice(SUB_PATH.length);
    if (!intercept(request, response)) files(request, response);
  });
  await new Promise((listening) => server.listen(0, '127.0.0.1', listening));
  return {
    url: `http://127.0.0.1:${server.address().port}${SUB_PATH}/`,
    stop() {
      server.close();
      server.closeAllConnections();
    },
  };
}
