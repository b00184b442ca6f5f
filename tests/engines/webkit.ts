import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { expect } from 'playwright/test';

const KEYS = { ArrowLeft: '\uE012', ArrowUp: '\uE013', ArrowRight: '\uE014', ArrowDown: '\uE015' };

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

/** The few parts of Playwright's page that the suite uses, over WebDriver. */
function pageOver(send) {
  const act = (type, actions) => send('/actions', { actions: [{ type, id: type, actions }] });
  return {
    goto: (url) => send('/url', { url }),
    reload: () => send('/refresh', {}),
    async evaluate(work, argument = null) {
      const script = `return (async () => JSON.stringify({ value: await (${work})(arguments[0]) }))()`;
      return JSON.parse(await send('/execute/sync', { script, args: [argument] })).value;
    },
    keyboard: {
      press: (key) =>
        act(
          'key',
          ['keyDown', 'keyUp'].map((type) => ({ type, value: KEYS[key] ?? key })),
        ),
    },
    mouse: {
      click: (x, y) =>
        act('pointer', [
          { type: 'pointerMove', x: Math.round(x), y: Math.round(y) },
          { type: 'pointerDown', button: 0 },
          { type: 'pointerUp', button: 0 },
        ]),
    },
    screenshot: async ({ path }) =>
      writeFileSync(path, await send('/screenshot', undefined, 'GET'), 'base64'),
  };
}

/** Playwright drives only its own build of WebKit, so Debian's is driven through its WebDriver. */
export async function openWebKit() {
  const port = await freePort();
  const driver = spawn('WebKitWebDriver', ['--host=127.0.0.1', `--port=${port}`], { stdio: 'ignore' });
  async function call(path, body, method = 'POST') {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, { method, body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error}: ${value.message}`);
    return value;
  }
  try {
    await expect(() => call('/status', undefined, 'GET')).toPass({ timeout: 30_000 });
    const { sessionId } = await call('/session', {
      capabilities: { alwaysMatch: { timeouts: { script: 120_000 } } },
    });
    const send = (path, ...rest) => call(`/session/${sessionId}${path}`, ...rest);
    return { page: pageOver(send), close: () => send('', undefined, 'DELETE').finally(() => driver.kill()) };
  } catch (error) {
    driver.kill();
    throw error;
  }
}
