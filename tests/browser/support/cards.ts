import { peek, pump, settled, takeOverFrames } from './test';

/** Call before `goto`: frames come only from `pump`, and every game is dealt from the same seed. */
export async function takeOverCards(page) {
  await takeOverFrames(page);
  await page.addInitScript(() => {
    const fill = crypto.getRandomValues.bind(crypto);
    crypto.getRandomValues = (values) => (values.length === 1 ? values.fill(1) : fill(values));
  });
}

export function press(page, name) {
  return page.getByRole('button', { name, exact: true }).click();
}

/** Opens the welcome, ticks the named choices and starts a game. */
export async function startCards(page, ...choices) {
  await page.goto('#/cards');
  for (const name of choices) await page.getByLabel(name, { exact: true }).check();
  await press(page, 'Play');
  await page.getByRole('application').waitFor();
}

/** With frames taken over: plays on until a card is on the table, and returns the oldest. */
export function nextCard(page) {
  return page.evaluate(async () => {
    const state = document.querySelector('canvas').peek();
    for (let tries = 0; tries < 200 && state.cards.length === 0; tries++) await window.pump(0.1, 10);
    return state.cards[0];
  });
}

/** With frames taken over: a letter that takes no card and carries on no word. */
export async function wrongKey(page) {
  const { cards, tails } = await peek(page);
  const harmless = [...cards.map(({ letters, typed }) => letters[typed]), ...tails].join('');
  return [...'xqjzvwkyu'].find((key) => !harmless.includes(key));
}

/** With frames taken over: lets every card go, until the summary shows. */
export async function loseCards(page) {
  while (!(await peek(page)).isOver) await pump(page, 5, 4);
  await pump(page, 1.5, 4);
}

/**
 * Has the page play by itself through key events, with real frames or pumped ones.
 * It types a key every `ticksAKey`, on the oldest card once that is `reach` of the way across.
 */
export function startCardsBot(page, { reach = 0.25, ticksAKey = 6 } = {}) {
  return page.evaluate(
    ([share, gap]) => {
      const canvas = document.querySelector('canvas');
      let lastKey = -gap;
      window.stopCardsBot = false;
      (function look() {
        const state = canvas.peek();
        if (window.stopCardsBot || state.isOver || !canvas.isConnected) return;
        const card = state.cards.find(({ typed }) => typed > 0) ?? state.cards[0];
        const isDue = card && (state.untimed || card.age >= card.duration * share);
        if (isDue && state.lock === 0 && state.tick - lastKey >= gap) {
          lastKey = state.tick;
          dispatchEvent(new KeyboardEvent('keydown', { key: card.letters[card.typed] }));
        }
        requestAnimationFrame(look);
      })();
    },
    [reach, ticksAKey],
  );
}

export function stopCardsBot(page) {
  return page.evaluate(() => (window.stopCardsBot = true));
}

/**
 * With frames taken over: plays the Cards step from its first screen or its pause, as one who knows every part.
 * `how` is 'keys', 'touch' or 'mouse'. It takes `most` cards, and otherwise ends with Continue ready to press.
 */
export async function playCards(page, how = 'keys', most = Infinity) {
  const start = page.getByRole('button', { name: /^(Play|Resume)$/ });
  await page
    .locator('.cards')
    .getByRole('button', { name: /^(Play|Resume)$/ })
    .waitFor();
  await (how === 'keys' ? start.press('Enter') : how === 'touch' ? start.tap() : start.click());
  await page.getByRole('application').waitFor();
  const keys = page.getByRole('group', { name: 'Letters' });
  if (how === 'touch' && !(await keys.isVisible())) await page.getByRole('application').tap();
  for (let taken = 0; taken < most && !(await peek(page)).isOver; taken++) {
    const { letters } = await nextCard(page);
    if (how !== 'touch') await page.keyboard.type(letters);
    else for (const letter of letters.toUpperCase()) await keys.getByText(letter, { exact: true }).tap();
    await pump(page, 0.25, 4);
  }
  if (most < Infinity) return;
  await pump(page, 1.5, 4);
  await page.getByRole('button', { name: 'Continue' }).waitFor();
  await settled(page);
}
