import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { scratch } from './scratch';

function findWith(env) {
  const script = "import { findBrowser } from './scripts/setup/browser.js'; console.log(findBrowser())";
  const { stdout, stderr } = spawnSync(process.execPath, ['--input-type=module', '-e', script], { env });
  return `${stdout}${stderr}`.trim();
}

test('takes the browser that is named, else one on PATH, else none', () => {
  const PATH = scratch({ 'google-chrome': '', 'my-browser': '' });
  expect(findWith({ PATH, ARCADE_BROWSER: 'my-browser' })).toBe(join(PATH, 'my-browser'));
  expect(findWith({ PATH })).toBe(join(PATH, 'google-chrome'));
  expect(findWith({ PATH: scratch(), PLAYWRIGHT_BROWSERS_PATH: scratch() })).toBe('undefined');
});

test('a named browser that is missing is an error, not a reason to take another', () => {
  expect(findWith({ PATH: scratch({ chromium: '' }), ARCADE_BROWSER: 'gone' })).toMatch(/no such program/);
});
