import questionWords from 'virtual:question-words';
import { expect, test } from 'vitest';
import { playableParts } from '../../../src/assignments/parts/playable-parts';
import { seedRandom } from '../../../src/core/random';
import { bank } from '../../../src/words/bank/bank';
import { namesakesOf } from '../../../src/words/bank/fairness';
import { readListText } from '../../../src/words/lists/read-list';
import { checkOf } from '../../../src/words/questions/check';
import { endlessQuestions } from '../../../src/words/questions/endless-questions';
import { exampleFor } from '../../../src/words/questions/options';
import { parseQuestionWords } from '../../../src/words/questions/parse-question-words';
import { askToReason } from '../../../src/words/questions/reasoning';
import { scoreOf, TRICKS } from './tricks';
import { echoesOf, echoesTheUnit } from './unit-echo';

const partsOf = (ids) => ids.map((id) => bank.parts.get(id));
const listed = (text) => playableParts(bank, readListText(text)).parts;
const isReasoning = ({ kind }) => kind === 'work-it-out' || kind === 'false-friend';
const course = bank.units.flatMap(({ parts }) => parts);
const dealer = endlessQuestions('tricks');
const questions = Array.from({ length: 3000 }, () => dealer.next().value);
// They are too few among those to be judged alone.
const falseFriends = partsOf(course)
  .flatMap((part) =>
    Array.from({ length: 12 }, (_, seed) => askToReason(part, [], seedRandom(`${part.id}/${seed}`))).flat(),
  )
  .filter(({ kind }) => kind === 'false-friend');

const QUESTION_KINDS = ['meaning', 'part', 'work-it-out', 'false-friend'];

test('3,000 questions cover every part and kind, each with four different options', () => {
  expect(new Set(questions.map(({ part }) => part))).toEqual(new Set(course));
  expect(new Set(questions.map(({ kind }) => kind))).toEqual(new Set(QUESTION_KINDS));
  expect(questions.filter(({ options, answer }) => new Set(options).size !== 4 || !options[answer])).toEqual(
    [],
  );
});

test.each(Object.keys(TRICKS))('the trick “%s” scores at most 35 in 100', (trick) => {
  expect(scoreOf(TRICKS[trick], questions)).toBeLessThanOrEqual(0.35);
  for (const kind of QUESTION_KINDS) {
    const ofTheKind = kind === 'false-friend' ? falseFriends : questions.filter((each) => each.kind === kind);
    expect(scoreOf(TRICKS[trick], ofTheKind), kind).toBeLessThanOrEqual(0.35);
  }
});

test('a trick does score on questions that give themselves away', () => {
  const padded = questions.map((question) => ({
    ...question,
    options: question.options.map((option, at) =>
      at === question.answer ? question.prompt + option : option,
    ),
  }));
  expect(scoreOf(TRICKS.longest, padded)).toBeGreaterThan(0.9);
  expect(scoreOf(TRICKS['echoes a word of the prompt'], padded)).toBeGreaterThan(0.9);
});

test('picking a meaning from the unit scores at most 35 in 100 on made-up words, in every unit', () => {
  const units = bank.units.map(({ name, parts }) => {
    const studied = partsOf(parts);
    const asked = studied
      .flatMap((part) => askToReason(part, studied, seedRandom(name)))
      .filter(({ kind }) => kind === 'work-it-out')
      .map((question) => ({ ...question, studied }));
    return { name, asked };
  });
  const all = units.flatMap(({ asked }) => asked);
  expect(scoreOf(echoesTheUnit, all)).toBeLessThanOrEqual(0.35);
  const leaky = units.filter(({ asked }) => scoreOf(echoesTheUnit, asked) > 0.35);
  expect(leaky.map(({ name }) => name)).toEqual([]);
  // A word that holds another part of its own unit is never asked there.
  expect(all).toHaveLength(course.length * 2);
});

test('an echo is a stem of any wording, outside the words that all options share', () => {
  const options = ['carries things', 'looks at things', 'eats things', 'plays with things'];
  const framed = options.map((option) => `a person who ${option}`);
  expect(echoesOf(framed, partsOf(['port', 'vis', 'er', 'ful']))).toEqual([true, true, false, false]);
});

test('every part of the course has two made-up words, which the bank does not know', () => {
  expect(course.filter((id) => questionWords.coined[id]?.length !== 2)).toEqual([]);
  const coined = Object.values(questionWords.coined).flat();
  expect(coined.filter(({ word }) => bank.words.has(word))).toEqual([]);
});

test('a unit’s check asks each part one thing to recall and one to work out, and gives neither away', () => {
  for (const { parts } of bank.units) {
    const check = checkOf(partsOf(parts), 'unit');
    for (const id of parts) {
      expect(check.filter(({ part }) => part === id).map(isReasoning), id).toEqual([false, true]);
    }
    expect(check.filter(({ part }, at) => part === check[at - 1]?.part)).toEqual([]);
    for (const { part, example } of check.filter(({ kind }) => kind === 'work-it-out')) {
      expect(example.sum.map((piece) => piece.part).filter((id) => parts.includes(id))).toEqual([part]);
    }
  }
});

test('a check is the same each time, and its other version asks other things', () => {
  const parts = partsOf(bank.units[0].parts);
  expect(checkOf(parts, 'a')).toEqual(checkOf(parts, 'a'));
  expect(checkOf(parts, 'a')).not.toEqual(checkOf(parts, 'b'));
  const prompts = [0, 1].flatMap((version) => checkOf(parts, 'a', version).map(({ prompt }) => prompt));
  expect(new Set(prompts).size).toBe(parts.length * 4);
});

test.each([
  [['aqua', 'hydr', 'mar'], /water|sea|^aqua$|^hydro$|^mar$/],
  [['sol', 'sol-alone'], /sun|alone|^sol$/],
  [['un', 'in-not', 'non', 'dis', 'in'], /\bnot\b|^(un|in|non|dis)-$/],
  [['er', 'ist', 'ian'], /person who|^-(er|ist|ian)$/],
  [['ful', 'ous'], /full of|^-(ful|ous)$/],
])('%j, checked together, are never each other’s wrong options', (ids, arguable) => {
  for (const seed of 'abcdefgh') {
    for (const { options, answer, part } of checkOf(partsOf(ids), seed).filter(
      (each) => !isReasoning(each),
    )) {
      if (part === 'in') continue;
      expect(options.filter((option) => arguable.test(option))).toEqual([options[answer]]);
    }
  }
});

test('an answer is shown with a word whose every piece means something', () => {
  const [{ example }] = checkOf(partsOf(['vis']), 'a');
  expect(example.sum.filter(({ part, gloss }) => !part && !gloss)).toEqual([]);
});

test('a true word that is taken for the false friend is the one taken apart', () => {
  const question = falseFriends.find(({ part }) => part === 'un');
  const holders = question.options.filter((_, at) => at !== question.answer);
  expect(holders.map((word) => exampleFor(question, word).word)).toEqual(holders);
  expect(holders).toContain(exampleFor(question, question.options[question.answer]).word);
});

test('no false friend holds another part that is spelt the same, as the question names no meaning', () => {
  const arguable = Object.entries(questionWords.falseFriends).flatMap(([id, words]) => {
    const namesakes = namesakesOf(bank, bank.parts.get(id));
    return words.filter((word) => namesakes.some((other) => bank.words.get(word)?.parts.includes(other.id)));
  });
  expect(arguable).toEqual([]);
});

test('a teacher’s part that the bank lacks gets the first two kinds, even alone', () => {
  const check = checkOf(listed('zorb = bounce (zorbing, zorbed, zorber, zorbful)'), 'own');
  expect(check.map(({ kind }) => kind).sort()).toEqual(['meaning', 'part']);
  expect(check.map(({ options, answer }) => options[answer]).sort()).toEqual(['bounce', 'zorb']);
  expect(check.map(({ options }) => options.length)).toEqual([4, 4]);
});

test('a teacher who set one spelling is not asked about another', () => {
  const dorm = { ...bank.parts.get('dorm'), forms: ['dorm'] };
  const asked = [...'abcdefgh'].flatMap((seed) => checkOf([dorm], seed).map(({ subject }) => subject));
  expect(asked.filter((subject) => /somn|hypn/.test(subject))).toEqual([]);
});

test.each([
  [
    'coined',
    'port\tportabot\tport + [bot]\ta {b/c/d/e}',
    /coined.tsv, line 1 \(port\): its sum spells "portbot"/,
  ],
  ['coined', 'port\tportbot\tport + [bot]\ta {b/c/c/d}', /needs four choices/],
  ['coined', 'port\tcatbot\t[cat] + [bot]\ta {b/c/d/e}', /does not hold this part/],
  ['false-friends', 'port\tmango', /false-friends.tsv, line 1 \(port\): "mango" does not show/],
  ['false-friends', 'port\ttransport', /"transport" holds it/],
])('a slip in %s names its line and its cause', (file, line, message) => {
  const data = { parts: [...bank.parts.values()], words: [...bank.words.values()] };
  expect(() => parseQuestionWords((name) => (name === file ? line : ''), data)).toThrow(message);
});
