import { expect, test } from 'vitest';
import { packBank, unpackBank } from '../../../src/words/bank/packed-bank';
import { parseBank } from '../../../src/words/bank/parse-bank';

const ROOTS = '# id\nman\tmanu man\tLatin\thand\nscrib\tscript\tLatin\twrite, draw\n';
const WORDS = '# word\nmanuscript\tman\tscrib\twritten by hand\n';
const NEAR = 'hand palm\n';

test('a root has a level from its eighth word on', () => {
  const six = ['manage', 'manager', 'maneuver', 'manicure', 'manner', 'manual'];
  const seven = WORDS + six.map((word) => `${word}\tman\n`).join('');
  expect(parseBank(ROOTS, seven, NEAR).roots).toEqual([]);
  expect(parseBank(ROOTS, `${seven}manipulate\tman`, NEAR).roots.map(({ id }) => id)).toEqual(['man']);
});

test('a root keeps the words that are dealt under it, and not those that only hold it', () => {
  const bank = parseBank(ROOTS, WORDS, NEAR);
  expect(bank.rootsById.get('man')).toEqual({
    id: 'man',
    forms: ['manu', 'man'],
    origin: 'Latin',
    meaning: 'hand',
    words: ['manuscript'],
  });
  expect(bank.rootsById.get('scrib').words).toEqual([]);
  expect(bank.words.get('manuscript')).toEqual({ text: 'manuscript', roots: ['man'], holds: ['scrib'] });
  expect(bank.nearMeanings).toEqual([['hand', 'palm']]);
});

test('a word added out of its place ships as it was read', () => {
  const bank = parseBank(ROOTS, `${WORDS}script\tscrib\nmanual\tman\n`, NEAR);
  const shipped = unpackBank(packBank(bank));
  expect(shipped).toEqual(bank);
  expect([...shipped.words.keys()]).toEqual(['manuscript', 'manual', 'script']);
  expect([...bank.words.keys()]).toEqual([...shipped.words.keys()]);
});

test('files saved by a spreadsheet read the same', () => {
  const saved = (text) =>
    `\uFEFF${text.replace('write, draw', '"write, draw"')}\t\t\n`.replaceAll('\n', '\r\n');
  expect(parseBank(saved(ROOTS), saved(WORDS), saved(NEAR))).toEqual(parseBank(ROOTS, WORDS, NEAR));
});

test.each([
  ['ped ped Latin foot', 'with tabs between'],
  ['Ped\tped\tLatin\tfoot', 'an id is'],
  ['ped\tped-\tLatin\tfoot', 'forms are'],
  ['ped\tped\tRoman\tfoot', 'the origin'],
  ['man\tman\tLatin\tstay', 'an earlier line'],
])('names the line of the bad root %j', (line, problem) => {
  expect(() => parseBank(ROOTS + line, WORDS, NEAR)).toThrow(new RegExp(`^roots.tsv, line 4 .*${problem}`));
});

test.each([
  ['manual man', 'with a tab after'],
  ['manual', 'needs a root'],
  ['manual\tman\tmanu', 'no root "manu"'],
  ['manual\tman\tman', 'twice'],
  ['maintain\tman', 'does not show'],
  ['manuscript\tscrib', 'an earlier line'],
])('names the line of the bad word %j', (line, problem) => {
  expect(() => parseBank(ROOTS, WORDS + line, NEAR)).toThrow(new RegExp(`^words.tsv, line 3 .*${problem}`));
});

test('names the line of a group of one', () => {
  expect(() => parseBank(ROOTS, WORDS, `${NEAR}sea`)).toThrow('near-meanings.tsv, line 2 (sea)');
});
