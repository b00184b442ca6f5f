import { spawnSync } from 'node:child_process';
import { ensureBrowser } from './setup/browser.js';
import { ensurePackages } from './setup/packages.js';
import { fail, ROOT } from './setup/run.js';

const CHECKS = ['format:check', 'lint', 'types', 'build', 'test:unit', 'test:browser'];

ensurePackages();
ensureBrowser();
for (const check of CHECKS) {
  const { status } = spawnSync(`npm run ${check}`, { cwd: ROOT, shell: true, stdio: 'inherit' });
  if (status !== 0) fail(`npm run ${check} failed.`);
}
