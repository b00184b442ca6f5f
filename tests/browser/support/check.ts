// Takes a Check, as a child who knows every part would.
import { readFileSync } from 'node:fs';
import { labelOf } from '../../../src/words/bank/labels';
import { parseBank } from '../../../src/words/bank/parse-bank';
import { parseCoined, parseFalseFriends, parseItems } from '../../../src/words/questions/parse-items';
import { expect } from './test';

const read = (name) => readFileSync(`src/words/bank/data/${name}.tsv`, 'utf8');
const { data } = parseBank(read);
const byId = new Map(data.parts.map((part) => [part.id, part]));
const { sentences, coined } = parseItems({ sentences: read('sentences'), coined: read('coined') }, byId);
const earlier = parseCoined(readFileSync('src/words/questions/coined-earlier.tsv', 'utf8'), byId);
const falseFriends = parseFalseFriends(read('false-friends'), data);

/** Whatever could be right. */
function rightAnswers(ask, subject, parts) {
  const meaningsOf = (all) => all.map(({ meaning }) => meaning);
  const isAsked = ({ word }) => word === subject.toLowerCase();
  const labelled = parts.filter((part) => part.forms.some((form) => labelOf(part, form) === subject));
  if (ask.includes('What does “')) return meaningsOf(sentences.filter(isAsked));
  if (ask.includes('made up')) return meaningsOf([...coined, ...earlier].filter(isAsked));
  if (ask.includes('inside this word')) {
    const showing = parts.filter(({ forms }) => forms.some((form) => subject.includes(form.slice(0, 4))));
    const held = data.words.find(({ text }) => text === subject)?.holds ?? [];
    return meaningsOf([...showing.filter(({ id }) => !id), ...held.map((id) => byId.get(id))]);
  }
  if (ask.includes('does not')) return labelled.flatMap(({ id }) => falseFriends[id] ?? []);
  if (ask.startsWith('What')) return meaningsOf(labelled);
  return parts
    .filter(({ meaning }) => meaning === subject)
    .flatMap((part) => part.forms.map((form) => labelOf(part, form)));
}

/** Tries each spelling with that meaning: any but the one asked for earns another go. */
async function typeAnswer(page, how, spellings) {
  const [box, status] = [
    page.locator('.question-typed input'),
    page.locator('.question-typed [role=status]'),
  ];
  const asked = await page.locator('.question-typed h2 > span').elementHandle();
  for (const spelling of spellings) {
    if (how === 'keys') await expect(box).toBeFocused();
    await box.fill(spelling);
    const next = page.locator('.question-typed').getByRole('button', { name: 'Next' });
    await { keys: () => box.press('Enter'), touch: () => next.tap(), mouse: () => next.click() }[how]();
    const outcome = await page.waitForFunction(
      ([prompt, typed]) =>
        !prompt.isConnected
          ? 'answered'
          : document.querySelector('.question-typed [role=status]').textContent.includes(`“${typed}”`),
      [asked, spelling],
      { polling: 10 },
    );
    if ((await outcome.jsonValue()) === 'answered') return;
  }
  throw new Error(`None of ${spellings} was taken: ${await status.textContent()}`);
}

/** Answers the question on screen, of any kind. `ownParts` are a teacher's: `{ kind, forms, meaning }`. */
export async function answerQuestion(page, { how = 'mouse', isRight = true, ownParts = [] } = {}) {
  const { ask, subject, texts } = await page.locator('.question-card').evaluate((card) => ({
    ask: card.querySelector('h2').textContent.trim(),
    subject: card.querySelector('h2 :is(strong, b)').textContent,
    texts: [...card.querySelectorAll('.question-options button > span')].map((option) => option.textContent),
  }));
  const parts = [...ownParts, ...data.parts];
  if (ask.startsWith('Type')) {
    const meant = parts.filter(({ meaning, kind }) => meaning === subject && ask.includes(kind));
    return typeAnswer(page, how, isRight ? [...new Set(meant.flatMap(({ forms }) => forms))] : ['qqq']);
  }
  const right = rightAnswers(ask, subject, parts);
  expect(
    texts.filter((text) => right.includes(text)),
    ask,
  ).toHaveLength(1);
  const place = texts.findIndex((text) => right.includes(text) === isRight);
  const option = page.locator('.question-options button').nth(place);
  if (how !== 'keys') return how === 'touch' ? option.tap() : option.click();
  // Two presses of one key count as one double press, unless another key comes between them.
  await page.keyboard.press('Shift');
  await page.keyboard.press(String(place + 1));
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
  await expect(page.getByRole('button', { name: 'Continue', exact: true })).toBeEnabled();
}
