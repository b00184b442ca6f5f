import { expect, test } from 'vitest';
import { wordsToMeet } from '../../../src/course/meet/meet-card';
import { bank } from '../../../src/words/bank/bank';
import { sumOf } from '../../../src/words/bank/explanations';

test('each card of the course has three words that come apart', () => {
  const parts = [...bank.parts.values()].filter(({ unit }) => unit);
  const comesApart = (word) => sumOf(word).length > 1;
  expect(parts.filter((part) => wordsToMeet(part).filter(comesApart).length < 3).map(({ id }) => id)).toEqual(
    [],
  );
});

test('a suffix is met at the end of its words', () => {
  expect(wordsToMeet(bank.parts.get('less')).filter((word) => !word.endsWith('less'))).toEqual([]);
});
