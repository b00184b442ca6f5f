// Set-up runs before anything is installed, so it is plain JavaScript that needs only Node.
import { spawnSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));

/**
 * Runs a shell command in the checkout, and says whether it succeeded.
 * Its output shows only if it fails, on standard error: standard output belongs to results.
 * @param {string} command
 * @returns {boolean}
 */
export function attempt(command) {
  const { status, stdout, stderr } = spawnSync(command, { cwd: ROOT, shell: true, maxBuffer: Infinity });
  if (status !== 0) process.stderr.write(`${stdout ?? ''}${stderr ?? ''}`);
  return status === 0;
}

/**
 * @param {string} message
 * @returns {never}
 */
export function fail(message) {
  console.error(message);
  process.exit(1);
}

/**
 * Tells a person who is waiting what for. `npm run -s` asks for silence.
 * @param {string} message
 * @returns {void}
 */
export function progress(message) {
  if (process.env.npm_config_loglevel !== 'silent') console.error(message);
}
