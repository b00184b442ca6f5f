import { expect, test } from 'vitest';
import { bank, meaningOf } from '../../../src/words/bank/bank';
import { definitionOf, literalOf, sumOf } from '../../../src/words/bank/explanations';
import { partsClash } from '../../../src/words/bank/fairness';
import { changeOf, wholeOf } from '../../../src/words/bank/sums';
import { fixtureLines, partOf } from './support';

function describePiece(piece) {
  const notes = [meaningOf(piece), changeOf(piece)].filter(Boolean);
  return notes.length > 0 ? `${wholeOf(piece)} (${notes.join('; ')})` : wholeOf(piece);
}

const SHOWN = {
  definition: definitionOf,
  literal: literalOf,
  sum: (word) => sumOf(word).map(describePiece).join(' + '),
};

test('what was once shown wrongly stays mended', () => {
  const rows = fixtureLines('mended.tsv').map((line) => line.split('\t'));
  expect(rows.map(([what, word]) => [what, word, SHOWN[what](word)])).toEqual(rows);
});

test('no word for -er or -est is defined as "more big" or "most huge"', () => {
  const words = ['er-more', 'est'].flatMap((id) => partOf(id).words);
  expect(words.filter((word) => /^(more|most) \w+$/.test(definitionOf(word)))).toEqual([]);
});

test('a part’s meaning covers its common senses, and its heading is its commonest spelling', () => {
  expect(partOf('dis').meaning).toContain('opposite');
  expect(partOf('super').meaning).toContain('extra great');
  expect(partOf('cule').forms[0]).toBe('let');
  expect(partOf('ly-like').meaning).toContain('like');
});

test.each([
  ['ary', 'er'],
  ['ive', 'er'],
  ['ate', 'er'],
  ['ary', 'ist'],
  ['ant', 'y'],
  ['ant', 'ous'],
])('-%s is never set against the meaning of -%s', (id, other) => {
  expect(partsClash(bank, partOf(id), partOf(other))).toBe(true);
});

test('capit has a level without decapitate', () => {
  expect(bank.words.has('decapitate')).toBe(false);
  expect(bank.roots).toContain(partOf('capit'));
});
