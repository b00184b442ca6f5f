import { existsSync } from 'node:fs';
import { createRequire } from 'node:module';
import { delimiter, join } from 'node:path';
import { attempt, fail, progress } from './run.js';

const BROWSERS = [
  'chromium',
  'chromium-browser',
  'google-chrome',
  'google-chrome-stable',
  'chrome',
  'chrome.exe',
];

/**
 * @param {string[]} names
 * @returns {string | undefined}
 */
export function findOnPath(names) {
  const folders = (process.env.PATH ?? '').split(delimiter).filter(Boolean);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

/**
 * The Chromium named by ARCADE_BROWSER, else one on PATH, else Playwright's own.
 * @returns {string | undefined}
 */
export function findBrowser() {
  const named = process.env.ARCADE_BROWSER;
  if (named) {
    const path = existsSync(named) ? named : findOnPath([named]);
    return path ?? fail(`ARCADE_BROWSER names "${named}", but there is no such program.`);
  }
  const own = () => createRequire(import.meta.url)('playwright').chromium.executablePath();
  return findOnPath(BROWSERS) ?? [own()].find(existsSync);
}

/**
 * @param {string} packages
 * @returns {boolean}
 */
export function installFromDebian(packages) {
  if (process.getuid?.() !== 0 || !findOnPath(['apt-get'])) return false;
  progress(`Installing Debian's ${packages}…`);
  return attempt(
    `apt-get update -qq; DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends ${packages}`,
  );
}

/** @returns {void} */
export function ensureBrowser() {
  if (findBrowser()) return;
  progress("Downloading Playwright's Chromium…");
  if (!attempt('node node_modules/playwright/cli.js install --no-shell chromium')) {
    installFromDebian('chromium fonts-liberation fonts-noto-color-emoji');
  }
  if (!findBrowser()) {
    fail('The tests need Chromium or Chrome. Install one, and put it on PATH or its path in ARCADE_BROWSER.');
  }
}
