import { readFileSync } from 'node:fs';
import { strFromU8 } from 'fflate';
import { readTurnIn } from '../../src/assignments/turn-in-code';
import { serveLms } from './support/lms';
import { takeOverRain, winLevel } from './support/rain';
import { QUICK_TO_DRAW } from './support/records';
import { answerQuestion, playCheck } from './support/check';
import { giveName, playMeet } from './support/steps';
import { button, chooseWay, downloadOf, makeLink, openDesk, paste, scan } from './support/teacher';
import { expect, expectAccessible, test } from './support/test';

test.use({ permissions: ['clipboard-read', 'clipboard-write'], ...QUICK_TO_DRAW });

const TITLE = '</title> Q&A “7”';
const ANA = ['s1', 'Díaz, Ana'];
const BEN = ['s2', 'Okafor, Ben'];
const stepButton = (frame, name) => frame.getByRole('button', { name: new RegExp(`^${name}`) });

async function upload(page, untickedSteps) {
  await openDesk(page);
  await paste(page, 'aud = hear\nport = carry');
  await page.getByLabel('Title').fill(TITLE);
  await page.getByLabel('Untimed').check();
  for (const name of untickedSteps) await page.getByRole('checkbox', { name }).uncheck();
  await makeLink(page);
  await expect(button(page, 'Download the SCORM package')).toBeVisible();
  await chooseWay(page, 'The LMS');
  await expect(page.getByLabel('Assignment link')).toBeHidden();
  return serveLms(readFileSync(await (await downloadOf(page, 'Download the SCORM package')).path()));
}

test('a package follows its student from device to device, and reports one grade', async ({
  page,
  context,
  browser,
}) => {
  const lms = await upload(page, []);
  const home = await browser.newContext({
    viewport: QUICK_TO_DRAW.viewport,
    ...QUICK_TO_DRAW.contextOptions,
  });
  for (const device of [context, home]) await takeOverRain(device);
  const titles = await page.evaluate(
    (xml) =>
      [...new DOMParser().parseFromString(xml, 'text/xml').querySelectorAll('title')].map(
        (one) => one.textContent,
      ),
    strFromU8(lms.files['imsmanifest.xml']),
  );
  expect(titles).toEqual([TITLE, TITLE]);

  await test.step('she is greeted by name, wins a level and closes the tab', async () => {
    const tab = await context.newPage();
    const frame = await lms.launch(tab, ...ANA);
    await expect(frame.getByText('Hi, Ana Díaz!')).toBeVisible();
    await expect(frame.getByRole('textbox')).toHaveCount(0);
    await stepButton(frame, 'Meet').click();
    await playMeet(frame);
    await winLevel(frame);
    await expect(button(frame, 'Next level')).toBeVisible();
    await tab.close();
    expect(lms.book.s1.core).toMatchObject({
      lesson_status: 'incomplete',
      exit: 'suspend',
      score: { raw: '' },
    });
  });

  await test.step('the next child on that device starts afresh', async () => {
    const frame = await lms.launch(page, ...BEN);
    await expect(frame.getByRole('heading', { name: 'First up: Meet' })).toBeVisible();
    await expect(frame.getByText('Ana')).toHaveCount(0);
  });

  await test.step('at home she wins the other level, and misses a question', async () => {
    const frame = await lms.launch(await home.newPage(), ...ANA);
    await expect(stepButton(frame, 'Rain')).toContainText('1 of 2 done');
    await stepButton(frame, 'Rain').click();
    await winLevel(frame);
    await button(frame, 'Continue').click();
    await answerQuestion(frame, { isRight: false });
    await expect(frame.getByRole('progressbar')).toHaveJSProperty('value', 1);
    await home.close();
  });

  await test.step('back at school she finishes, and the miss counts', async () => {
    const frame = await lms.launch(page, ...ANA);
    await stepButton(frame, 'Check').click();
    await playCheck(frame);
    expect(lms.book.s1.core).toMatchObject({
      lesson_status: 'completed',
      score: { raw: '75', min: '0', max: '100' },
    });
    await button(frame, 'Continue').click();
    await expect(frame.getByText('Your grade, 75%, went to your class site.')).toBeVisible();
    await expectAccessible(frame);
    const calls = await page.evaluate(() => window.calls.filter((call) => /raw|Finish/.test(call)));
    expect(calls).toEqual(['cmi.core.score.raw', 'LMSFinish']);
  });

  await test.step('a later visit shows it, and sets no grade', async () => {
    const frame = await lms.launch(page, ...ANA);
    await expect(frame.getByText('Your grade, 75%, went to your class site.')).toBeVisible();
    expect(await page.evaluate(() => window.calls.filter((call) => /score|status/.test(call)))).toEqual([]);
  });
  lms.stop();
});

test('an LMS that refuses, or is absent, leaves him with a code', async ({ page }) => {
  const lms = await upload(page, ['Meet', 'Rain']);
  let frame = await lms.launch(page, ...BEN);
  await stepButton(frame, 'Check').click();
  lms.isDown = true;
  await answerQuestion(frame);
  await expect(frame.getByText('Your class site is not saving your work.')).toBeVisible();
  await playCheck(frame);
  await button(frame, 'Continue').click();
  await expect(frame.getByRole('alert').filter({ hasText: 'did not take your work' })).toBeVisible();
  await expect(frame.getByText('went to your class site')).toBeHidden();
  await expectAccessible(frame);
  const code = await scan(frame.getByRole('img', { name: 'QR code' }));
  await expect(frame.getByLabel('Turn-in code', { exact: true })).toHaveValue(code);
  expect(readTurnIn(code)).toMatchObject({ nickname: 'Ben Okafor', progress: { check: { done: 4 } } });
  expect(lms.book.s2.core.score.raw).toBe('');

  await test.step('the device has kept his answers, and sends them when the LMS is back', async () => {
    frame = await lms.launch(page, ...BEN);
    await expect(button(frame, 'Try again')).toBeVisible();
    lms.isDown = false;
    await button(frame, 'Try again').click();
    await expect(frame.getByText('Your grade, 100%, went to your class site.')).toBeVisible();
    expect(lms.book.s2.core.score.raw).toBe('100');
  });

  await test.step('with no LMS around it, it asks who is playing, and does not offer Ben’s work', async () => {
    await page.goto(lms.url + lms.href);
    await expect(page.getByText('Your class site is not answering')).toBeVisible();
    await button(page, 'Not me').click();
    await expect(page.getByRole('dialog').getByRole('button', { name: /Guest/ })).toHaveCount(1);
    await button(page, 'Cancel').click();
    await giveName(page, 'Cy');
    await playCheck(page, { slips: 2 });
    await button(page, 'Continue').click();
    await expect(page.locator('.turn-in-figures > div').first()).toHaveText('Check50%');
    await expect(page.getByLabel('Turn-in code', { exact: true })).toHaveValue(/^RAIN3-/);
  });
  lms.stop();
});
