import { readFileSync } from 'node:fs';
import { expectWorkingCommand, run, test } from './support/installed-command';
import { expect } from './support/test';

test('the tarball installs with no network, and its command serves and exports @long', async ({
  folder,
  page,
}) => {
  const { stdout } = await run('npm', ['pack', '--json', '--ignore-scripts', '--pack-destination', folder]);
  await run('npm', ['install', '--offline', '--no-audit', `./${JSON.parse(stdout)[0].filename}`], {
    cwd: folder,
  });
  await expectWorkingCommand(folder, page);
});

test('the site, the one file and the command carry the notices of what they bundle', () => {
  const workbox = readFileSync('dist/sw.js', 'utf8').match(/workbox:[a-z-]+(?=:\d)/g);
  const bundled = {
    'dist/notices.txt': ['preact', 'idb', 'papaparse', 'fflate', 'workbox-window', ...workbox],
    'dist/rain.html': ['preact', 'pure-rand'],
    'dist-cli/notices.txt': ['sirv', 'papaparse'],
  };
  for (const [file, packages] of Object.entries(bundled)) {
    const text = readFileSync(file, 'utf8');
    for (const name of packages)
      expect(text.includes(`${name.replace(':', '-')} `), `${name} in ${file}`).toBe(true);
    expect(text.includes('Lukas Haring García') && text.includes('Umesh Sriraj Adabala'), file).toBe(true);
  }
});
