import { expect, test } from 'vitest';
import { bank } from '../../../src/words/bank/bank';
import { partOf } from './support';

const course = bank.units.flatMap((unit) => unit.parts.map(partOf));
const idsOf = (parts) => parts.map(({ id }) => id);
const share = (words, isCounted) =>
  words.filter((word) => isCounted(bank.words.get(word))).length / words.length;

test('has 240 parts, with 35 prefixes and 20 suffixes', () => {
  expect(course.length).toBeGreaterThanOrEqual(240);
  expect(course.filter(({ kind }) => kind === 'prefix').length).toBeGreaterThanOrEqual(35);
  expect(course.filter(({ kind }) => kind === 'suffix').length).toBeGreaterThanOrEqual(20);
});

test('a unit has 6 to 8 parts, no two with one picture or one meaning', () => {
  for (const { name, parts } of bank.units) {
    expect([6, 7, 8], name).toContain(parts.length);
    expect(new Set(parts.map((id) => partOf(id).picture)).size, name).toBe(parts.length);
    expect(new Set(parts.map((id) => partOf(id).meaning)).size, name).toBe(parts.length);
  }
});

test('a root has 5 words, and an affix 12 unless English has too few that a child can use', () => {
  const scarce = ['ante', 'di', 'dys', 'endo', 'hemi', 'hypo', 'retro'];
  const least = ({ id, kind }) => (kind === 'root' || scarce.includes(id) ? 5 : 12);
  expect(idsOf(course.filter((part) => part.words.length < least(part)))).toEqual([]);
});

test('no level is mostly words whose part cannot be seen today', () => {
  const isMostlyFaded = ({ id, words }) => share(words, ({ faded }) => faded.includes(id)) > 0.5;
  expect(idsOf([...course, ...bank.roots].filter(isMostlyFaded))).toEqual([]);
});

test('in units 1 to 8, 80% of the words are known before 12', () => {
  const words = new Set(course.filter(({ unit }) => unit <= 8).flatMap((part) => part.words));
  expect(share([...words], ({ difficulty }) => difficulty <= 3)).toBeGreaterThanOrEqual(0.8);
});
