import { expect, test } from 'vitest';
import { bank } from '../../../src/words/bank/bank';
import { meaningWords, nearMeaning, sameMeaning } from '../../../src/words/bank/meanings';

test('keeps only the keywords, unless there is nothing else', () => {
  expect(meaningWords('The study of')).toEqual(meaningWords('study'));
  expect(meaningWords('to pull or to drag')).toHaveLength(2);
  expect(meaningWords('to, toward')).toEqual(['to', 'toward']);
  expect(meaningWords(' - ')).toEqual([]);
});

test.each([
  ['to carry', 'Carries; bears'],
  ['writing', 'write'],
  ['cutting', 'to cut'],
  ['goes', 'going'],
  ['stars', 'a star'],
  ['believed', 'believe/trust'],
  ['of the eyes', 'eye'],
  ['smallness', 'small'],
])('%j is the same as %j', (a, b) => {
  expect([sameMeaning(a, b), sameMeaning(b, a)]).toEqual([true, true]);
});

test.each([
  ['to bear', 'carry'],
  ['tiny', 'small'],
  ['the ocean', 'water'],
  ['feet', 'foot'],
  ['1000', 'thousand'],
  ['hurling', 'throw'],
])('%j is near %j, but not the same', (a, b) => {
  expect([nearMeaning(bank, a, b), nearMeaning(bank, b, a), sameMeaning(a, b)]).toEqual([true, true, false]);
});

test.each([
  ['foot', 'child'],
  ['to see', 'to carry'],
  ['heat', 'hear'],
  ['100', '1000'],
  ['', ''],
])('%j is far from %j', (a, b) => {
  expect(nearMeaning(bank, a, b)).toBe(false);
});
