import { writeCode } from '../../src/assignments/link';
import { LINK_1 } from '../unit/assignments/samples';
import { loseCards, nextCard, press, startCards, takeOverCards } from './support/cards';
import { expect, expectAccessible, peek, pump, test } from './support/test';

const TYPED_AS = {
  Fêtes: 'fetes',
  'fête-day': 'feteday',
  'Fête de la musique': 'fetedelamusique',
  fêted: 'feted',
};

test("a teacher's few words, with accents and one first letter, play with no way to the other games", async ({
  page,
}) => {
  const part = { bankId: '', forms: ['fête'], meaning: 'party', words: Object.keys(TYPED_AS), struck: [] };
  await takeOverCards(page);
  await page.goto(
    `#/deck/${writeCode({ ...LINK_1.assignment, title: 'Week <b>3</b>', levels: 1, pace: 'standard', parts: [part] })}`,
  );
  await expect(page.getByRole('heading', { name: 'Week <b>3</b>' })).toBeVisible();
  await expect(page.getByRole('link')).toHaveCount(0);
  await expectAccessible(page);
  await expect(page.getByLabel('Class words')).toBeChecked();
  await page.getByLabel('Whole word').check();
  await press(page, 'Play');
  await page.getByRole('application').waitFor();

  const dealt = [];
  while (dealt.length < part.words.length) {
    const { word } = await nextCard(page);
    dealt.push(word);
    await page.keyboard.type(TYPED_AS[word]);
    await pump(page, 1 / 60);
  }
  expect(new Set(dealt)).toEqual(new Set(part.words));
  expect((await peek(page)).tally).toMatchObject({ taken: 4, wrongKeys: 0 });

  await press(page, 'Pause');
  await expect(page.getByRole('link')).toHaveCount(0);
  await press(page, 'End game');
  await loseCards(page);
  await expect(page.getByText('Number 1 in the top 10')).toBeVisible();
  await expect(page.getByRole('link')).toHaveCount(0);
});

test('her new link opens on Meanings, where any right part counts and a lost card shows its answer', async ({
  page,
}) => {
  const parts = ['aqua', 'port'].map((bankId) => ({ bankId, forms: [], meaning: '', words: [], struck: [] }));
  await takeOverCards(page);
  await page.goto(`#/meanings/${writeCode({ ...LINK_1.assignment, title: 'Week 4', parts })}`);
  await expect(page.getByRole('group', { name: 'New to you' })).toContainText(/water aqua.*carry port/);
  await expect(page.getByRole('link')).toHaveCount(0);
  await expectAccessible(page);
  await press(page, 'Play');
  await page.getByRole('application').waitFor();
  for (let card = 0; card < 2; card++) {
    await page.keyboard.type({ water: 'hydro', carry: 'fer' }[(await nextCard(page)).word]);
    await pump(page, 1 / 60);
  }
  expect((await peek(page)).tally).toMatchObject({ taken: 2, wrongKeys: 0 });

  await press(page, 'Pause');
  await page.reload();
  await press(page, 'Resume');
  while ((await peek(page)).hold === 0) await pump(page, 2, 4);
  await expect(page.locator('.cards-strip')).toHaveText(/^(water = aqua, aqu|carry = port)$/);
  await loseCards(page);
  await pump(page, 1.5, 4);
  await expect(page.getByRole('group', { name: 'To learn' })).toContainText('carry port');
  await expect(page.getByText('Number 1 in the top 10')).toBeVisible();
  await expectAccessible(page);
});

test('Meanings loads only when chosen, and an untimed card gives its answer only when asked', async ({
  page,
}) => {
  const downloads = [];
  page.on('request', (request) => downloads.push(request.url()));
  await takeOverCards(page);
  await page.goto('#/cards');
  await page.getByRole('button', { name: 'Play' }).waitFor();
  expect(downloads.join()).not.toContain('meanings');
  await startCards(page, 'Meanings', 'Untimed');
  expect(downloads.join()).toContain('meanings');
  const { word, letters } = await nextCard(page);
  const heard = page.locator('#announcements');
  await expect(heard).toContainText(`${word}. Type a `);
  await press(page, 'Show me');
  await pump(page, 1 / 60);
  await expect(heard).toContainText(`Type ${[...letters.toUpperCase()].join(', ')}.`);
  await page.keyboard.type(letters);
  await pump(page, 1 / 60);
  expect(await peek(page)).toMatchObject({ points: 0, tally: { taken: 1 }, toLearn: [word] });
});
