import { expect, test } from 'vitest';
import { topUp } from '../../../src/assignments/parts/top-up';
import { bank } from '../../../src/words/bank/bank';
import { clearestOf, cognateOf, makesOf, sumOf } from '../../../src/words/bank/explanations';
import { shows } from '../../../src/words/bank/spelling';
import { partOf } from './support';

const course = [...bank.parts.values()].filter(({ unit }) => unit);
const idsWhere = (isFaulty) => course.filter(isFaulty).map(({ id }) => id);
const hers = (form, words = []) =>
  topUp(bank, { bankId: '', forms: [form], meaning: '', words, struck: [] }).part;

test('each card of the course has three words that come apart', () => {
  expect(idsWhere((part) => clearestOf(part).filter((word) => sumOf(word).length > 1).length < 3)).toEqual(
    [],
  );
});

test('a card shows the clearest words, not the commonest', () => {
  expect(['vis', 'port', 'ped', 'dis'].map((id) => clearestOf(partOf(id)).join(' '))).toEqual([
    'visible vision invisible',
    'transport portable export',
    'pedal pedestrian centipede',
    'dislike disconnect disappear',
  ]);
  expect(clearestOf(partOf('less')).every((word) => shows(word, ['less'], 'suffix'))).toBe(true);
});

test('a teacher’s card has her words first, and only her spelling', () => {
  expect(clearestOf(hers('port', ['portage']))).toEqual(['portage', 'transport', 'portable']);
  expect(clearestOf(hers('ette')).filter((word) => word.endsWith('ette'))).toHaveLength(3);
});

test('each suffix says what kind of word it makes, and no other part does', () => {
  expect(idsWhere((part) => (part.kind === 'suffix') !== Boolean(makesOf(part)))).toEqual([]);
  expect(['ness', 'ly', 'ly-like'].map((id) => makesOf(partOf(id)))).toEqual([
    'makes nouns',
    'makes adverbs',
    'makes adjectives',
  ]);
});

test('nearly every root has a cognate, which is left out under another spelling', () => {
  expect(cognateOf(partOf('port'))).toEqual({ english: 'portable', spanish: 'portátil' });
  expect(idsWhere((part) => part.kind === 'root' && !cognateOf(part)).length).toBeLessThan(5);
  expect([cognateOf(hers('naut')), cognateOf(hers('nav'))].filter(Boolean)).toHaveLength(1);
});
