import { readFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { winLevel, takeOverRain } from './support/rain';
import { listenToSounds, watchPolicy } from './support/page-watch';
import { expect, peek, test } from './support/test';

test('plays from a double click, with sound, asks for nothing, and keeps its game and its place', async ({
  page,
}) => {
  const address = pathToFileURL('dist/rain.html').href;
  const requests = [];
  page.on('request', (request) => requests.push(request.url()));
  const violations = await watchPolicy(page);
  const soundsPlayed = await listenToSounds(page);
  await takeOverRain(page);
  await page.goto(address);
  await page.getByLabel('Untimed').check();
  await winLevel(page);
  await expect(page.getByRole('button', { name: /Next/ })).toBeVisible();
  await expect.poll(soundsPlayed).toEqual(expect.arrayContaining(['splash', 'win', 'thunder']));
  expect(requests).toEqual([address]);
  expect(violations).toEqual([]);
  await expect(page.getByText('Saved.', { exact: true })).toBeVisible();
  await page.reload();
  await expect.poll(async () => (await peek(page))?.finishedLevels.length).toBe(1);
  await expect(page.getByText('Greek & Latin Rain · Level 2')).toBeVisible();
  await page.getByRole('button', { name: 'Journey' }).click();
  await expect(page).toHaveTitle('The Journey');
  await page.reload();
  await expect(page).toHaveTitle('The Journey');
  expect(page.url()).toBe(address);
});

test('holds the tags that the desk fills in, ahead of its script', () => {
  const [head] = readFileSync('dist/rain.html', 'utf8').split('<script');
  expect(head).toContain('<meta name="assignment" content="">');
  expect(head).toMatch(/<title>[^<]+<\/title>/);
});
