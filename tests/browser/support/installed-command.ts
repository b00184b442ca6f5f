import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { serveSite } from './site';
import { test as base, expect } from './test';

export const run = promisify(execFile);

/** `folder` is an empty project outside the checkout. */
export const test = base.extend({
  folder: async ({ browserName: _browser }, use) => {
    const folder = mkdtempSync(join(tmpdir(), 'arcade-'));
    writeFileSync(join(folder, 'package.json'), '{}');
    await use(folder);
    rmSync(folder, { recursive: true });
  },
});

async function expectArcadeAt(url, page) {
  await page.goto(url);
  await page.getByRole('link', { name: 'Greek & Latin Rain' }).click();
  await expect(page.getByRole('button', { name: 'Make It Rain' })).toBeVisible();
  await page.goto(`${url}rain.html`);
  await expect(page.getByRole('button', { name: 'Make It Rain' })).toBeVisible();
}

/** Tries the `rainy-day-arcade` that npm has installed in `folder`. */
export async function expectWorkingCommand(folder, page) {
  const command = join(folder, 'node_modules/.bin/rainy-day-arcade');
  const server = spawn(command, ['--port', '0'], { cwd: folder });
  try {
    const [url, port] = /http:\/\/127\.0\.0\.1:(\d+)\//.exec((await once(server.stdout, 'data'))[0]);
    await expectArcadeAt(url, page);
    await expect(run(command, ['serve', '--port', port])).rejects.toMatchObject({
      code: 1,
      stderr: expect.stringMatching(new RegExp(`^.*Port ${port} is already in use.*\n$`)),
    });
  } finally {
    server.kill();
  }

  await run(command, ['export', 'www'], { cwd: folder });
  expect(readdirSync(join(folder, 'www'))).toEqual(expect.arrayContaining(['sw.js', 'notices.txt']));
  const site = await serveSite(join(folder, 'www'));
  await expectArcadeAt(site.url, page).finally(site.stop);

  expect((await run(command, ['words'])).stdout).toContain('\nmanual\n');
  expect(readFileSync(join(folder, 'node_modules/rainy-day-arcade/LICENSE'), 'utf8')).toContain(
    'MIT License',
  );
}
