import { writeCode } from '../../src/assignments/link';
import { LINK_1 } from '../unit/assignments/samples';
import { loseCards, nextCard, press, takeOverCards } from './support/cards';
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
  const root = { bankId: '', forms: ['fête'], meaning: 'party', words: Object.keys(TYPED_AS), struck: [] };
  await takeOverCards(page);
  await page.goto(
    `#/deck/${writeCode({ ...LINK_1.assignment, title: 'Week <b>3</b>', rounds: 1, pace: 'standard', roots: [root] })}`,
  );
  await expect(page.getByRole('heading', { name: 'Week <b>3</b>' })).toBeVisible();
  await expect(page.getByRole('link')).toHaveCount(0);
  await expectAccessible(page);
  await page.getByLabel('Whole word').check();
  await press(page, 'Play');
  await page.getByRole('application').waitFor();

  const dealt = [];
  while (dealt.length < root.words.length) {
    const { word } = await nextCard(page);
    dealt.push(word);
    await page.keyboard.type(TYPED_AS[word]);
    await pump(page, 1 / 60);
  }
  expect(new Set(dealt)).toEqual(new Set(root.words));
  expect((await peek(page)).tally).toMatchObject({ taken: 4, wrongKeys: 0 });

  await press(page, 'Pause');
  await expect(page.getByRole('link')).toHaveCount(0);
  await press(page, 'End game');
  await loseCards(page);
  await expect(page.getByText('Number 1 in the top 10')).toBeVisible();
  await expect(page.getByRole('link')).toHaveCount(0);
});
