import { readFileSync } from 'node:fs';
import { writeCode } from '../../src/assignments/link';
import { LINK_2 } from '../unit/assignments/samples';
import { makeItRain, takeOverRain } from './support/rain';
import { serveSite } from './support/site';
import { giveName } from './support/steps';
import { button, chooseWay, makeLink } from './support/teacher';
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
  const frame = await lessonWith(RAIN_FRAME);
  await makeItRain(frame);
  await pump(frame, 1, 4);
  await button(frame, 'Pause').click();
  await page.reload();
  await button(page.frameLocator('iframe'), 'Resume').waitFor();
  await expectKeyboardLeftAlone(page);
});

test('the whole arcade works in its frame: forms, downloads and the desk @long', async ({
  page,
  lessonWith,
}) => {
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
  await chooseWay(frame, 'A file');
  const download = page.waitForEvent('download');
  await button(frame, 'Download the HTML file').click();
  expect((await download).suggestedFilename()).toMatch(/\.html$/);
});

test('with scripts alone, and a host that allows any origin, its games play', async ({ lessonWith }) => {
  const frame = await lessonWith(ARCADE_FRAME.replace(/sandbox=".*?"/, 'sandbox="allow-scripts"'));
  await frame.getByRole('link', { name: 'Greek & Latin Rain' }).click();
  await makeItRain(frame);
});

test('both frames let a student open her form, though it shuts out its opener', async ({
  context,
  lessonWith,
}) => {
  const form = 'https://forms.example/viewform?entry.7=CODE';
  await context.route('https://forms.example/**', (route) =>
    route.fulfill({ body: 'The form', headers: { 'Cross-Origin-Opener-Policy': 'same-origin' } }),
  );
  const sandboxOf = (snippet) => /sandbox="(.*?)"/.exec(snippet)[1].split(' ');
  expect(sandboxOf(ARCADE_FRAME)).toEqual(expect.arrayContaining(sandboxOf(RAIN_FRAME)));
  const code = writeCode({ ...LINK_2.assignment, steps: ['meet'], form });
  const frame = await lessonWith(RAIN_FRAME.replace('rain.html', `#/play/${code}`));
  await giveName(frame);
  await button(frame, 'Skip Meet').click();
  const [tab] = await Promise.all([context.waitForEvent('page'), button(frame, 'Turn in').click()]);
  await expect(tab.getByText('The form')).toBeVisible();
});
