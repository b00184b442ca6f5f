// Plays the steps of a unit or an assignment, as a child who knows every part would.
import { readFileSync } from 'node:fs';
import { parseBank } from '../../../src/words/bank/parse-bank';
import { playRainStep } from './rain';
import { expect } from './test';

export { answerQuestion, playCheck } from './check';

const read = (name) => readFileSync(`src/words/bank/data/${name}.tsv`, 'utf8');
const { data } = parseBank(read);

export const { parts: PARTS, units: UNITS } = data;

/** Ways to press a button. By `keys`, it must already hold the focus. */
export const PRESS = {
  mouse: (target) => target.click(),
  touch: (target) => target.tap(),
  async keys(target) {
    await expect(target).toBeFocused();
    await expect(target).toBeEnabled();
    // Two presses of one key count as one double press, unless another key comes between them.
    await target.page().keyboard.press('Shift');
    await target.page().keyboard.press('Enter');
  },
};

/** What an assignment asks first. */
export async function giveName(page, name = 'Zoë') {
  await page.getByLabel('Your name').fill(name);
  await page.getByLabel('Your name').press('Enter');
}

/** From any card until Meet is left. */
export async function playMeet(page, how = 'mouse') {
  const onward = page.getByRole('button', { name: /^(Next|Continue)$/ });
  for (let label = ''; label !== 'Continue';) {
    await expect(onward).toBeEnabled();
    label = await onward.innerText();
    await PRESS[how](onward);
  }
}

/** From a start screen, wins every level until Rain is left. Needs frames taken over. */
export const playRain = (page, how = 'mouse') => playRainStep(page, PRESS[how]);
