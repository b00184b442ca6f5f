import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { ensurePackages } from './packages.js';
import { attempt, fail, progress, ROOT } from './run.js';

/** @typedef {{ name: string, outputs: string[], steps: string[] }} Build Each step is arguments for `vite build`. */

/** @type {Build} */
export const SITE = {
  name: 'the arcade',
  outputs: ['dist/rain.html', 'dist/sw.js'],
  // The one-file game comes first, so that the service worker lists it.
  steps: ['--config vite.rain.config.ts', '--no-emptyOutDir'],
};

/** @type {Build} */
export const COMMAND = {
  name: 'the command',
  outputs: ['dist-cli/main.js'],
  steps: ['--config vite.cli.config.ts'],
};

const SOURCES = /^(src|public|scripts|LICENSE|package.*\.json|vite\..*ts|.*\.(html|webmanifest))$/;

/**
 * When a file, or anything in a folder, last changed; 0 if it is missing.
 * @param {string} path
 * @returns {number}
 */
function lastChange(path) {
  const stats = statSync(path, { throwIfNoEntry: false });
  const inside = stats?.isDirectory() ? readdirSync(path) : [];
  return Math.max(stats?.mtimeMs ?? 0, ...inside.map((name) => lastChange(join(path, name))));
}

/**
 * @param {Build} target
 * @returns {void}
 */
export function build({ name, steps }) {
  ensurePackages();
  progress(`Building ${name}…`);
  // Test runners set NODE_ENV, and Vite would then leave the offline code out.
  process.env.NODE_ENV = 'production';
  for (const step of steps) {
    if (!attempt(`node node_modules/vite/bin/vite.js build ${step}`)) fail(`Building ${name} failed.`);
  }
}

/**
 * @param {Build} target
 * @returns {void}
 */
export function buildIfStale(target) {
  const sources = readdirSync(ROOT).filter((name) => SOURCES.test(name));
  const changed = Math.max(...sources.map((name) => lastChange(join(ROOT, name))));
  if (target.outputs.some((output) => lastChange(join(ROOT, output)) < changed)) build(target);
}
