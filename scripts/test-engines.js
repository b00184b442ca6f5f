import { spawnSync } from 'node:child_process';
import { findOnPath, installFromDebian } from './setup/browser.js';
import { buildIfStale, SITE } from './setup/builds.js';
import { fail, ROOT } from './setup/run.js';

const PACKAGES = 'firefox-esr webkit2gtk-driver xvfb xauth dbus-x11';
const PROGRAMS = ['firefox-esr', 'WebKitWebDriver', 'xvfb-run', 'xauth', 'dbus-launch'];

if (!PROGRAMS.every((program) => findOnPath([program])) && !installFromDebian(PACKAGES)) {
  fail(`These tests need Debian's packages: apt-get install ${PACKAGES}`);
}
buildIfStale(SITE);
// WebKitGTK has no headless mode.
const playwright = ['node_modules/playwright/cli.js', 'test', '--config', 'tests/engines'];
const { status } = spawnSync('xvfb-run', ['-a', process.execPath, ...playwright, ...process.argv.slice(2)], {
  cwd: ROOT,
  stdio: 'inherit',
});
process.exit(status ?? 1);
