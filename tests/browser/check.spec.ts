import { readFileSync } from 'node:fs';
import { writeCode } from '../../src/assignments/link';
import { NO_TERMS } from '../../src/assignments/types';
import { answerQuestion, playCheck } from './support/check';
import { takeOverRain } from './support/rain';
import { button, importBackup } from './support/records';
import { playRain, UNITS } from './support/steps';
import { shelve } from './support/teacher';
import { expect, expectAccessible, test } from './support/test';

/** Written by 52c19a3, with all that its screens went on to ask. */
const RELEASED = JSON.parse(readFileSync('tests/fixtures/rain/checks-v2.json', 'utf8'));

const subjectOf = (page) => page.locator('.question-card h2 :is(strong, b)');
const expectDone = (page, count) => expect(page.getByRole('progressbar')).toHaveJSProperty('value', count);

test.describe('on a phone', () => {
  test.use({ viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true });

  test('a Check is typed with the keyboard kept up, survives a reload, and its retake is practice', async ({
    page,
  }) => {
    const units = new Set();
    page.on('request', (request) => units.add(/unit-(\d+)-/.exec(request.url())?.[1]));
    await page.goto('#/rain/journey/1/check');
    const box = await page.getByRole('textbox', { name: /^Type the/ }).elementHandle();
    for (const name of ['autocomplete', 'autocorrect']) expect(await box.getAttribute(name)).toBe('off');
    expect(await box.evaluate((input) => [input.spellcheck, input.autocapitalize])).toEqual([false, 'none']);
    await expectAccessible(page);

    for (let done = 0; done < 7; done++) {
      await expectDone(page, done);
      expect(await box.evaluate((input) => input === document.activeElement)).toBe(true);
      await page.keyboard.press('Enter');
      const meaning = await subjectOf(page).textContent();
      if (meaning === 'not') {
        await page.keyboard.type('non\n');
        await expect(page.getByText('“non” can mean that too.')).toBeVisible();
      }
      if (meaning === 'carry') await button(page, 'I don’t know').tap();
      else await answerQuestion(page, { how: 'keys' });
    }
    await expectDone(page, 7);
    await expectAccessible(page);
    const asked = await page.locator('.question-card').innerText();
    await page.reload();
    await expect(page.locator('.question-card')).toHaveText(asked, { useInnerText: true });
    await playCheck(page, { how: 'touch' });

    await expect(page.getByRole('heading', { name: '12 new stars!' })).toBeVisible();
    await expect(page.locator('.part-tile', { hasText: 'Unsure' })).toContainText('port');
    await expect(page.locator('.check-key li').first()).toContainText('“carry”');
    await expectAccessible(page);
    const key = await page.locator('.check-key').innerText();
    const words = await page.locator('.check-key .question-sentence b').allTextContents();
    expect(words).toHaveLength(7);
    await page.reload();
    await expect(page.locator('.check-key')).toHaveText(key, { useInnerText: true });

    await button(page, 'New questions').tap();
    await expect(page.getByText('This is practice')).toBeVisible();
    await playCheck(page, { how: 'keys' });
    await expect(page.getByRole('heading', { name: 'Practice finished' })).toBeVisible();
    await expect(page.locator('.part-tile', { hasText: 'port' }).getByRole('img')).toHaveAccessibleName(
      /^0 /,
    );
    const again = await page.locator('.check-key .question-sentence b').allTextContents();
    expect(again.filter((word) => words.includes(word))).toEqual([]);
    expect([...units].filter(Boolean)).toEqual(['1']);
  });
});

test('Checks that 52c19a3 left half done go on as they were, and its stars stay', async ({
  page,
  context,
}) => {
  const ownParts = [
    { kind: 'root', forms: ['zorb'], meaning: 'bounce' },
    { kind: 'root', forms: ['spect'], meaning: 'look' },
  ];
  async function goOn(asked, first) {
    for (let done = first; done < asked.length; done++) {
      await expectDone(page, done);
      await expect(subjectOf(page)).toHaveText(asked[done].subject);
      await expect(page.locator('.question-options button > span')).toHaveText(asked[done].options);
      await answerQuestion(page, { how: 'keys', ownParts });
    }
  }
  await takeOverRain(page);
  await importBackup(page, Buffer.from(JSON.stringify(RELEASED.backup)));
  await page.goto('#/rain/journey/1/check');
  await goOn(RELEASED.asked.unit, 9);
  await expect(page.getByText('13 of 14 right.')).toBeVisible();
  await expect(page.getByText('You chose “unfair”.')).toBeVisible();
  await button(page, 'New questions').click();
  await expect(page.getByRole('textbox')).toBeFocused();

  await page.goto(RELEASED.before);
  await goOn(RELEASED.asked.before, 3);
  await expect(page.getByText('7 of 8 right.')).toBeVisible();

  // Unit 2's first Check missed pre-, whose two stars came from a retake, and the before has just mastered tele.
  // The review has a level of un-, and its Check is taken in two tabs.
  await page.goto('#/rain/journey/2');
  await expect(page.locator('.part-tile', { hasText: 'pre-' }).getByRole('img')).toHaveAccessibleName(/^2 /);
  await expect(page.locator('.part-tile', { hasText: 'Ready for a Check' })).toHaveCount(6);
  await page.getByRole('button', { name: /^graph/ }).click();
  await page.goto('#/rain/review');
  await playRain(page);
  const other = await context.newPage();
  await other.goto(page.url());
  await expect(other.locator('.question-card')).toBeVisible();
  await playCheck(page, { how: 'keys' });
  await page.reload();
  for (const tab of [page, other]) {
    const starsOf = (label) => tab.locator('.part-tile', { hasText: label }).getByRole('img');
    await expect(starsOf('pre-')).toHaveAccessibleName(/^3 /);
    await expect(starsOf('graph')).toHaveAccessibleName(/^2 /);
  }
});

test('each quiz of a unit of eight, and each key, is one page with 0.4-inch margins', async ({ page }) => {
  for (const unit of process.env.ALL ? UNITS : [UNITS.findLast(({ parts }) => parts.length === 8)]) {
    const parts = unit.parts.map((bankId) => ({ bankId, forms: [], meaning: '', words: [], struck: [] }));
    const task = {
      title: 'Week 12: word parts for period three, science and history',
      steps: ['check'],
      levels: 1,
      pace: 'standard',
      follows: '',
    };
    await shelve(page, writeCode({ ...task, ...NO_TERMS, parts, hasSentences: true }));
    await page.getByRole('link', { name: 'Quiz', exact: true }).click();
    await page.getByRole('radio', { name: 'Both' }).check();
    await expect(page.locator('.desk-blanks li')).toHaveCount(2 * parts.length);
    await expect(page.locator('.desk-questions .question-sentence')).toHaveCount(2 * parts.length);
    const margin = { top: '0.4in', right: '0.4in', bottom: '0.4in', left: '0.4in' };
    const pdf = await page.pdf({ format: 'Letter', margin });
    expect.soft(pdf.toString('latin1').match(/\/Type \/Page\b/g), unit.name).toHaveLength(4);
  }
  await expectAccessible(page);
});
