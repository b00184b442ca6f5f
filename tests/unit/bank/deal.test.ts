import { beforeAll, describe, expect, test } from 'vitest';
import { seedRandom } from '../../../src/core/random';
import { bank } from '../../../src/words/bank/bank';
import { dealWords } from '../../../src/words/bank/deal';
import { fairTexts, idsIn, mustClash, ownPart, partOf } from './support';

const COUNTS = { targets: 25, distractors: 30 };
const mean = (numbers) => numbers.reduce((sum, number) => sum + number, 0) / numbers.length;
const meanLength = (words) => mean(words.map((word) => word.length));
const meanDifficulty = (words) => mean(words.map((word) => bank.words.get(word).difficulty));
const shareSeenBefore = (words) => 1 - new Set(words).size / words.length;
const twiceRunning = (words) => words.filter((word, at) => word === words[at - 1]);

describe('1,000 dealt levels', () => {
  let levels;
  beforeAll(() => {
    levels = Array.from({ length: 1000 }, (_, seed) => {
      const root = bank.roots[seed % bank.roots.length];
      const count = 30 + 2 * (Math.floor(seed / 7) % 20);
      return { root, count, ...dealWords(bank, root, { targets: 25, distractors: count }, seedRandom(seed)) };
    });
  }, 120_000);
  const breaking = (isBroken) => levels.filter(isBroken).map(({ root }) => root.id);

  test('have the drops asked for', () => {
    expect(
      breaking((level) => level.targets.length !== 25 || level.distractors.length !== level.count),
    ).toEqual([]);
  });

  test('deal only the root’s words as right, and none again until all have fallen', () => {
    const isBroken = ({ root, targets }) =>
      targets.some((word, at) => {
        const pass = targets.slice(at - (at % root.words.length), at);
        return !root.words.includes(word) || pass.includes(word);
      });
    expect(breaking(isBroken)).toEqual([]);
  });

  test('never drop a word twice running', () => {
    expect(levels.flatMap((level) => twiceRunning([...level.targets, ...level.distractors]))).toEqual([]);
  });

  test('deal only fair distractors', () => {
    const fair = new Map(bank.roots.map((root) => [root, new Set(fairTexts(root))]));
    const isBroken = ({ root, distractors }) => {
      const clashing = mustClash(root.id);
      return distractors.some(
        (word) =>
          !fair.get(root).has(word) ||
          idsIn(word).some((id) => clashing.has(id)) ||
          root.forms.some((form) => word.includes(form)),
      );
    };
    expect(breaking(isBroken)).toEqual([]);
  });

  test('do not give the answer away by length', () => {
    const gaps = levels.map((level) => meanLength(level.targets) - meanLength(level.distractors));
    expect(Math.abs(mean(gaps))).toBeLessThan(0.25);
    expect(mean(gaps.map(Math.abs))).toBeLessThan(0.5);
    expect(Math.max(...gaps.map(Math.abs))).toBeLessThan(3);
  });

  test('do not give the answer away by difficulty', () => {
    const gaps = levels.map(
      ({ targets, distractors }) => meanDifficulty(targets) - meanDifficulty(distractors),
    );
    expect(Math.abs(mean(gaps))).toBeLessThan(0.15);
    expect(mean(gaps.map(Math.abs))).toBeLessThan(0.35);
  });

  test.each(['targets', 'distractors'])('open with familiar %s', (list) => {
    const gains = levels.map(
      (level) => meanDifficulty(level[list]) - meanDifficulty(level[list].slice(0, 4)),
    );
    expect(mean(gains)).toBeGreaterThan(0.3);
  });

  test('do not give the answer away by a word that returns', () => {
    const isBroken = (level) =>
      Math.abs(shareSeenBefore(level.targets) - shareSeenBefore(level.distractors)) > 0.03;
    expect(breaking(isBroken)).toEqual([]);
  });

  test('do not give the answer away by being the only root that returns', () => {
    const isBroken = ({ distractors }) => {
      const owners = [...new Set(distractors)].map((word) => bank.words.get(word).parts[0]);
      const sizes = [...new Set(owners)].map((id) => owners.filter((owner) => owner === id).length);
      return sizes.length < 3 || Math.max(...sizes) < 5;
    };
    expect(breaking(isBroken)).toEqual([]);
  });

  test('draw on nearly all of the roots’ words', () => {
    expect(new Set(levels.flatMap((level) => level.distractors)).size).toBeGreaterThan(
      new Set(bank.roots.flatMap((root) => root.words)).size * 0.8,
    );
  });
});

test('the seed decides the deal', () => {
  const deal = (seed) => dealWords(bank, partOf('man'), COUNTS, seedRandom(seed));
  expect(deal(1)).toEqual(deal(1));
  expect(deal(1)).not.toEqual(deal(2));
});

test.each([1, 2, 3, 40])('a teacher’s root of %i words fills a level', (size) => {
  const words = Array.from({ length: size }, (_, at) => `Thalassó${'n'.repeat(at % 8)}${at}`);
  const root = ownPart(['thalass'], 'sea', words);
  const { targets, distractors } = dealWords(bank, root, { targets: 25, distractors: 68 }, seedRandom(size));
  expect([targets.length, distractors.length]).toEqual([25, 68]);
  expect(new Set(targets).size).toBe(Math.min(size, 25));
  expect(new Set(distractors).size).toBe({ 1: 4, 2: 5, 3: 8, 40: 68 }[size]);
});

test('a root without words is refused', () => {
  expect(() => dealWords(bank, partOf('chir'), COUNTS, seedRandom(1))).toThrow('no words to deal for "hand"');
});
