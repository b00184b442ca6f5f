import { readFileSync, writeFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { assignmentPage } from '../../src/assignments/embedding';
import { readTurnIn } from '../../src/assignments/turn-in-code';
import { writeCode } from '../../src/assignments/link';
import { LINK_2 } from '../unit/assignments/samples';
import { playBuild } from './support/build';
import { answerDrops, makeItRain, takeOverRain } from './support/rain';
import { button, QUICK_TO_DRAW } from './support/records';
import { answerQuestion, giveName, playCheck, playMeet, playRain } from './support/steps';
import { expect, expectAccessible, peek, pump, test } from './support/test';

test.use(QUICK_TO_DRAW);

test('the one file plays all four steps, and the code carries the answers, the hint and the pace', async ({
  page,
  context,
}, info) => {
  const file = info.outputPath('assignment.html');
  const code = writeCode({ ...LINK_2.assignment, follows: '', form: '' });
  writeFileSync(file, assignmentPage(readFileSync('dist/rain.html', 'utf8'), 'Week 4', code));
  const ownParts = [{ kind: 'prefix', forms: ['xeno'], meaning: 'foreign' }];
  const step = (name) => page.getByRole('button', { name: new RegExp(`^${name} `) });
  await takeOverRain(page);
  await page.goto(pathToFileURL(file).href);
  await expect(page.getByLabel('Your name')).toBeFocused();
  await expectAccessible(page);
  await giveName(page, 'Ada');
  await expect(step('Meet')).toBeFocused();
  await expect(step('Check')).toBeDisabled();
  await expectAccessible(page);
  await step('Meet').click();
  await playMeet(page);

  await expect(page.getByRole('radio')).toHaveCount(2);
  await makeItRain(page);
  await button(page, 'Pause').click();
  await page.getByRole('radio', { name: 'Untimed' }).check();
  await button(page, 'Resume').click();
  const { part } = await peek(page);
  // The first frame after a pause takes no time.
  await pump(page, 0.25, 4);
  for (let spills = 0; spills < 3;) {
    await expect(button(page, 'See the part again')).toHaveCount(0);
    const { drops, caught } = (await peek(page)).stage.play;
    await pump(page, 0.5, 4);
    await page.keyboard.press(drops[caught.length].isRight ? 'ArrowRight' : 'ArrowLeft');
    await pump(page, 0.5, 4);
    if (!drops[caught.length].isRight) spills++;
  }
  await button(page, 'See the part again').click();
  await expect(page.getByRole('dialog').getByRole('heading', { name: part.forms[0] })).toBeVisible();
  await expectAccessible(page);
  await button(page, 'Resume').click();
  await answerDrops(page);
  await pump(page, 3, 4);
  await button(page, 'Next level').click();
  await button(page, 'Back').click();
  await button(page, 'Finish now').click();
  await expect(page.getByText('Rain (1 of 3 done)')).toBeVisible();
  await button(page, 'Keep playing').click();
  await step('Rain').click();
  await playRain(page);

  await playBuild(page, 'keys');
  const other = await context.newPage();
  await other.goto(page.url());
  await other.getByRole('button', { name: /^Meet / }).click();
  await expect(other.locator('.meet-card')).toBeVisible();
  await page.bringToFront();
  await answerQuestion(page, { isRight: false, ownParts });
  await expect(other.getByRole('heading', { name: 'Next up: Check' })).toBeVisible();
  await page.reload();
  await expect(step('Meet')).toBeDisabled();
  await step('Check').click();
  await playCheck(page, { how: 'keys', ownParts });
  await expect(button(page, 'New questions')).toHaveCount(0);
  await button(page, 'Continue').click();
  await expectAccessible(page);

  const turnIn = readTurnIn(await page.getByLabel('Turn-in code').inputValue());
  expect(turnIn.pace).toBe('untimed');
  expect([...turnIn.hints.values()].filter(Boolean)).toEqual([1]);
  expect([...turnIn.answers.values()].flat().filter(({ isRight }) => isRight)).toHaveLength(5);
  expect(Object.values(turnIn.progress).map(({ done, total }) => done === total)).toEqual([
    true,
    true,
    true,
    true,
  ]);
});
