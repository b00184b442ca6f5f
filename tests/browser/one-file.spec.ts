import { readFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { makeItRain, winLevel } from './support/rain';
import { listenToSounds, watchPolicy } from './support/page-watch';
import { serveSite } from './support/site';
import { expect, peek, pump, takeOverFrames, test } from './support/test';

test('plays from a double click, with sound, asks for nothing, and keeps its game', async ({ page }) => {
  const address = pathToFileURL('dist/rain.html').href;
  const requests = [];
  page.on('request', (request) => requests.push(request.url()));
  const violations = await watchPolicy(page);
  const soundsPlayed = await listenToSounds(page);
  await takeOverFrames(page);
  await page.goto(address);
  await page.getByLabel('Untimed').check();
  await winLevel(page);
  await expect(page.getByRole('button', { name: /Next/ })).toBeVisible();
  await expect.poll(soundsPlayed).not.toEqual([]);
  expect(requests).toEqual([address]);
  expect(violations).toEqual([]);
  await expect(page.getByText('Saved.', { exact: true })).toBeVisible();
  await page.reload();
  await expect.poll(async () => (await peek(page))?.attempts.length).toBe(1);
});

test('plays by keyboard inside a sandboxed frame', async ({ page }) => {
  const host = '<iframe sandbox="allow-scripts" src="rain.html" width="900" height="600"></iframe>';
  const site = await serveSite('dist', ({ url }, response) => {
    return url === '/lesson' && Boolean(response.setHeader('Content-Type', 'text/html').end(host));
  });
  await takeOverFrames(page);
  await page.goto(`${site.url}lesson`);
  site.stop();
  const [, frame] = page.frames();
  await makeItRain(frame);
  const bucket = async () => (await peek(frame)).stage.play.bucket.lane;
  const before = await bucket();
  await page.keyboard.down('ArrowLeft');
  await pump(frame, 0.3);
  expect(await bucket()).toBeLessThan(before);
});

test('holds the tags that the desk fills in, ahead of its script', () => {
  const [head] = readFileSync('dist/rain.html', 'utf8').split('<script');
  expect(head).toContain('<meta name="assignment" content="">');
  expect(head).toMatch(/<title>[^<]+<\/title>/);
});
