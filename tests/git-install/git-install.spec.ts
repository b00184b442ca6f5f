import { pathToFileURL } from 'node:url';
import { expectWorkingCommand, run, test } from '../browser/support/installed-command';

test('the last commit installs from a git URL, and its command serves and exports', async ({
  folder,
  page,
}) => {
  test.setTimeout(600_000);
  const commit = (await run('git', ['rev-parse', 'HEAD'])).stdout.trim();
  await run('npm', ['install', '--no-audit', `git+${pathToFileURL('.')}#${commit}`], { cwd: folder });
  await expectWorkingCommand(folder, page);
});
