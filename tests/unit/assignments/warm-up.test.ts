import { expect, test } from 'vitest';
import { slidesOf, togglePoint, winnersOf } from '../../../src/teacher/present/warm-up';
import { withSeen } from '../../../src/teacher/present/presented';
import { gradedCheckOf } from '../../../src/words/questions/check';
import { COURSE, ITEMS } from '../questions/support';

const STOCK = { items: ITEMS, keptBack: [] };
const questionsOf = (slides) => slides.flatMap(({ question }) => question ?? []);

test.each([
  [1, 1, 4],
  [3, 3, 8],
  [7, 7, 8],
  [30, 8, 8],
])(
  '%i parts give %i cards, and at least %i different questions on those very parts',
  (count, cards, least) => {
    const slides = slidesOf(COURSE.slice(0, count), STOCK, { seed: 'seed' });
    const met = slides.flatMap(({ part }) => part?.id ?? []);
    const questions = questionsOf(slides);
    expect(met).toHaveLength(cards);
    expect(new Set(questions.map(({ part }) => part))).toEqual(new Set(met));
    expect(new Set(questions.map(({ prompt }) => prompt)).size).toBe(questions.length);
    expect(questions.length).toBeGreaterThanOrEqual(least);
    expect(questions.length).toBeLessThanOrEqual(8);
  },
);

test('a warm-up shows no question of either Check, even where made-up words stand in for sentences', () => {
  const parts = COURSE.slice(0, 3);
  for (const items of [ITEMS, { ...ITEMS, sentences: [] }]) {
    const keptBack = [0, 1].flatMap((version) => gradedCheckOf(parts, items, 'assignment', version));
    const wordsOf = (questions) =>
      questions.filter(({ kind }) => kind !== 'typed').map(({ subject }) => subject);
    const asked = [...'abcde'].flatMap((seed) =>
      wordsOf(questionsOf(slidesOf(parts, { items, keptBack }, { seed }))),
    );
    expect(asked.length).toBeGreaterThan(0);
    expect(asked.filter((word) => wordsOf(keptBack).includes(word))).toEqual([]);
  }
});

test('another warm-up asks about other words', () => {
  const parts = COURSE.slice(0, 7);
  const seen = withSeen([], slidesOf(parts, STOCK, { seed: 'seed' }));
  expect(seen).toHaveLength(4);
  expect(withSeen(seen, slidesOf(parts, STOCK, { seed: 'seed', seen }))).toHaveLength(8);
});

test('a team has one point a question, which can be taken back, and a tie is shared', () => {
  let standing = { seed: '', presses: 0, points: [[], [], []] };
  for (const [team, slide] of [
    [0, 7],
    [2, 7],
    [1, 7],
    [1, 7],
  ])
    standing = togglePoint(standing, team, slide);
  expect(winnersOf(standing)).toEqual([0, 2]);
  expect(winnersOf(togglePoint(standing, 2, 8))).toEqual([2]);
});
