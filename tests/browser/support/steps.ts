// Plays the steps of a unit or an assignment, as a child who knows every part would.
import { readFileSync } from 'node:fs';
import { labelOf } from '../../../src/words/bank/labels';
import { parseBank } from '../../../src/words/bank/parse-bank';
import { parseQuestionWords } from '../../../src/words/questions/parse-question-words';
import { winLevel } from './rain';
import { expect } from './test';

const read = (name) => readFileSync(`src/words/bank/data/${name}.tsv`, 'utf8');
const { data } = parseBank(read);
const { coined, falseFriends } = parseQuestionWords(read, data);

export const { parts: PARTS, units: UNITS } = data;

/** A child's two presses of one key are this far apart, or they count as one double press. */
async function pressAfresh(page, key) {
  if (page.lastKey === key) await page.waitForTimeout(520);
  page.lastKey = key;
  await page.keyboard.press(key);
}

/** Ways to press a button. By `keys`, it must already hold the focus. */
export const PRESS = {
  mouse: (target) => target.click(),
  touch: (target) => target.tap(),
  async keys(target) {
    await expect(target).toBeFocused();
    await expect(target).toBeEnabled();
    await pressAfresh(target.page(), 'Enter');
  },
};

const named = (page, name) => page.getByRole('button', { name, exact: true });

/** What an assignment asks first. */
export async function giveName(page, name = 'Zoë') {
  await page.getByLabel('Your name').fill(name);
  await page.getByLabel('Your name').press('Enter');
}

/** From any card until Meet is left. */
export async function playMeet(page, how = 'mouse') {
  const onward = page.getByRole('button', { name: /^(Split the words|Next|Continue)$/ });
  for (let label = ''; label !== 'Continue';) {
    await expect(onward).toBeEnabled();
    label = await onward.innerText();
    await PRESS[how](onward);
  }
}

/** From a start screen, wins every level until Rain is left. Needs frames taken over. */
export async function playRain(page, how = 'mouse', win = winLevel) {
  const onward = page.getByRole('button', { name: /^(Next level|Continue)$/ });
  for (let label = ''; label !== 'Continue';) {
    await win(page);
    label = await onward.innerText();
    await PRESS[how](onward);
  }
}

/** Whatever could be right. `ownParts` are a teacher's: `{ kind, forms, meaning }`. */
function rightAnswers(ask, subject, ownParts) {
  const parts = [...data.parts, ...ownParts];
  const labelled = parts.filter((part) => part.forms.some((form) => labelOf(part, form) === subject));
  if (ask.includes('made up'))
    return Object.values(coined)
      .flat()
      .filter(({ word }) => word === subject)
      .map(({ meaning }) => meaning);
  if (ask.includes('does not')) return labelled.flatMap(({ id }) => falseFriends[id] ?? []);
  if (ask.startsWith('What')) return labelled.map(({ meaning }) => meaning);
  return parts
    .filter(({ meaning }) => meaning === subject)
    .flatMap((part) => part.forms.map((form) => labelOf(part, form)));
}

export async function answerQuestion(page, { how = 'mouse', isRight = true, ownParts = [] } = {}) {
  const options = page.locator('.question-options button');
  await expect(options.first()).toBeEnabled();
  const { ask, subject, texts } = await page.evaluate(() => ({
    ask: document.querySelector('.question-card h2').textContent,
    subject: document.querySelector('.question-card strong').textContent,
    texts: [...document.querySelectorAll('.question-options button > span')].map(
      (option) => option.textContent,
    ),
  }));
  const right = rightAnswers(ask, subject, ownParts);
  expect(
    texts.filter((text) => right.includes(text)),
    ask,
  ).toHaveLength(1);
  const place = texts.findIndex((text) => right.includes(text) === isRight);
  await (how === 'keys' ? pressAfresh(page, String(place + 1)) : PRESS[how](options.nth(place)));
}

/** From any question to the answers, without pressing Continue. The first `slips` questions are answered wrongly. */
export async function playCheck(page, { slips = 0, ...manner } = {}) {
  const bar = page.getByRole('progressbar');
  await expect(page.locator('.question-card')).toBeVisible();
  const [first, total] = await bar.evaluate(({ value, max }) => [value, max]);
  for (let done = first; done < total; done++) {
    await expect(bar).toHaveJSProperty('value', done);
    await answerQuestion(page, { ...manner, isRight: done - first >= slips });
  }
  await expect(named(page, 'Continue')).toBeEnabled();
}
