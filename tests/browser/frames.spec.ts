import { readFileSync } from 'node:fs';
import { makeItRain, takeOverRain } from './support/rain';
import { serveSite } from './support/site';
import { button, makeLink } from './support/teacher';
import { expect, peek, pump, test as base } from './support/test';

const [RAIN_FRAME, ARCADE_FRAME] = readFileSync('docs/hosting.md', 'utf8').match(/<iframe.*?<\/iframe>/gs);

const test = base.extend({
  // Playwright's way of blocking them throws in a sandbox.
  serviceWorkers: 'allow',
  /** Opens a lesson page that holds a frame from the hosting guide, with the arcade on another origin. */
  lessonWith: async ({ page }, use) => {
    let html = '';
    const host = await serveSite(
      'dist',
      (_request, response) => void response.setHeader('Access-Control-Allow-Origin', '*'),
    );
    const school = await serveSite('dist', (_request, response) =>
      response.setHeader('Content-Type', 'text/html').end(html),
    );
    await takeOverRain(page);
    await use(async (snippet) => {
      const frame = snippet.replace('https://school.example/arcade/', host.url);
      html = `<input aria-label="Notes"><script>document.querySelector('input').focus()</script>${frame}`;
      await page.goto(school.url);
      return page.frames()[1];
    });
    host.stop();
    school.stop();
  },
});

async function expectKeyboardLeftAlone(page) {
  await page.keyboard.type('notes');
  await expect(page.getByLabel('Notes')).toHaveValue('notes');
}

test('a framed rain.html leaves the keyboard to its lesson until it is clicked', async ({
  page,
  lessonWith,
}) => {
  const frame = await lessonWith(RAIN_FRAME);
  await button(frame, 'Make It Rain').waitFor();
  await expectKeyboardLeftAlone(page);
  await makeItRain(frame);
  const bucket = async () => (await peek(frame)).stage.play.bucket.lane;
  const before = await bucket();
  await page.keyboard.down('ArrowLeft');
  await pump(frame, 0.3);
  expect(await bucket()).toBeLessThan(before);
});

test('so does one that opens on a paused game', async ({ page, lessonWith }) => {
  const frame = await lessonWith(RAIN_FRAME.replace('allow-scripts', '$& allow-same-origin'));
  await makeItRain(frame);
  await pump(frame, 1, 4);
  await button(frame, 'Pause').click();
  await page.reload();
  await button(page.frameLocator('iframe'), 'Resume').waitFor();
  await expectKeyboardLeftAlone(page);
});

test('the whole arcade works in its frame: forms, downloads and the desk', async ({ page, lessonWith }) => {
  const frame = await lessonWith(ARCADE_FRAME);
  await frame.getByRole('button', { name: /^Player/ }).click();
  await frame.getByRole('button', { name: 'New player' }).click();
  await frame.getByLabel('Nickname').fill('Otter');
  await button(frame, 'Save').click();
  await expect(frame.getByRole('button', { name: /^Player.*Otter/ })).toBeVisible();
  await frame.getByRole('link', { name: 'Teacher’s desk' }).click();
  await frame.getByLabel('Paste your list').fill('port = carry');
  for (const key of 'AXV') await page.keyboard.press(`ControlOrMeta+${key}`);
  await makeLink(frame);
  const download = page.waitForEvent('download');
  await button(frame, 'Download the HTML file').click();
  expect((await download).suggestedFilename()).toMatch(/\.html$/);
});

test('with scripts alone, and a host that allows any origin, its games play', async ({ lessonWith }) => {
  const frame = await lessonWith(ARCADE_FRAME.replace(/sandbox=".*?"/, 'sandbox="allow-scripts"'));
  await frame.getByRole('link', { name: 'Greek & Latin Rain' }).click();
  await makeItRain(frame);
});
