import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { ensureBrowser } from './setup/browser.js';
import { ensurePackages } from './setup/packages.js';
import { fail, ROOT } from './setup/run.js';

/**
 * @param {string[]} checks
 * @returns {Promise<void>}
 */
async function runInTurn(checks) {
  for (const check of checks) {
    const [status] = await once(
      spawn(`npm run ${check}`, { cwd: ROOT, shell: true, stdio: 'inherit' }),
      'exit',
    );
    if (status !== 0) fail(`npm run ${check} failed.`);
  }
}

ensurePackages();
ensureBrowser();
// Each of these keeps about one core busy.
await Promise.all([runInTurn(['format:check', 'lint', 'types']), runInTurn(['build'])]);
await runInTurn(['test:unit', 'test:browser']);
