import { expect, test } from 'vitest';
import { slidesOf, togglePoint, winnersOf } from '../../../src/teacher/present/warm-up';
import { bank } from '../../../src/words/bank/bank';
import { checkOf } from '../../../src/words/questions/check';

const course = bank.units.flatMap(({ parts }) => parts.map((id) => bank.parts.get(id)));
const questionsOf = (slides) => slides.flatMap(({ question }) => question ?? []);

test.each([
  [1, 1, 4],
  [3, 3, 8],
  [7, 7, 8],
  [30, 8, 8],
])(
  '%i parts give %i cards, and at least %i different questions on those very parts',
  (count, cards, least) => {
    const slides = slidesOf(course.slice(0, count), 'seed');
    const met = slides.flatMap(({ part }) => part?.id ?? []);
    const questions = questionsOf(slides);
    expect(met).toHaveLength(cards);
    expect(new Set(questions.map(({ part }) => part))).toEqual(new Set(met));
    expect(new Set(questions.map(({ prompt }) => prompt)).size).toBe(questions.length);
    expect(questions.length).toBeGreaterThanOrEqual(least);
    expect(questions.length).toBeLessThanOrEqual(8);
  },
);

test('a warm-up never gives away a made-up word of the students’ check', () => {
  const parts = course.slice(0, 7);
  const check = checkOf(parts, 'assignment');
  const coined = (questions) =>
    questions.filter(({ kind }) => kind === 'work-it-out').map(({ subject }) => subject);
  const asked = [...'abcde'].flatMap((seed) => coined(questionsOf(slidesOf(parts, seed, check))));
  expect(asked.length).toBeGreaterThan(5);
  expect(asked.filter((word) => coined(check).includes(word))).toEqual([]);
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
