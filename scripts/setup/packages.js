import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { attempt, fail, progress, ROOT } from './run.js';

/**
 * @param {string} folder
 * @returns {{ version?: string, devDependencies?: Record<string, string> }}
 */
function readPackage(folder) {
  const file = join(ROOT, folder, 'package.json');
  return existsSync(file) ? JSON.parse(readFileSync(file, 'utf8')) : {};
}

/** @returns {boolean} */
export function hasPackages() {
  return Object.entries(readPackage('.').devDependencies ?? {}).every(
    ([name, version]) => readPackage(`node_modules/${name}`).version === version.replace(/^[\^~]/, ''),
  );
}

/** @returns {void} */
export function ensurePackages() {
  const [major = 0, minor = 0] = process.versions.node.split('.').map(Number);
  if (major < 20 || (major === 20 && minor < 19) || major === 21 || (major === 22 && minor < 12)) {
    fail(`Building needs Node.js 20.19, or 22.12 or newer. This is ${process.versions.node}.`);
  }
  if (hasPackages()) return;
  progress('Installing packages…');
  // The flags undo those that an outer `npm install --global` or `npm pack --dry-run` hands down.
  if (!attempt('npm ci --include=dev --ignore-scripts --no-global --no-dry-run --loglevel=error')) {
    fail('The packages could not be installed. The first run needs a network.');
  }
}
