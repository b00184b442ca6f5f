import { expect, test } from 'vitest';
import { bank } from '../../../src/words/bank/bank';
import { matchPart } from '../../../src/words/bank/match-part';
import { fixtureLines } from './support';

function idOf(entry: string, meaning: string) {
  const kind = entry.endsWith('-') ? 'prefix' : entry.startsWith('-') ? 'suffix' : undefined;
  return matchPart(bank, { forms: [entry.replace('-', '')], meaning, words: [], kind }).known?.id;
}

test('a part is known by the wordings that teachers use', () => {
  const rows = fixtureLines('wordings.tsv').map((line) => line.split('\t'));
  expect(rows.length).toBeGreaterThan(150);
  expect(rows.filter(([entry, meaning, id]) => idOf(entry, meaning) !== id)).toEqual([]);
});

test.each([
  ['ex-', 'former'],
  ['per-', 'each'],
  ['-ly', 'every'],
  ['port', 'harbor'],
])('%s as "%s" is another sense, and is left for her to choose', (entry, meaning) => {
  expect(idOf(entry, meaning)).toBeUndefined();
});
