import { readFileSync } from 'node:fs';
import falseFriendsOf from 'virtual:false-friends';
import { expect, test } from 'vitest';
import { openAssignment } from '../../../src/assignments/open-assignment';
import { seedRandom } from '../../../src/core/random';
import { bank } from '../../../src/words/bank/bank';
import { namesakesOf } from '../../../src/words/bank/fairness';
import {
  checkOf,
  describeRepeats,
  gradedCheckOf,
  practiceCheckOf,
  practiceQuestionsOf,
} from '../../../src/words/questions/check';
import { earlierCheckOf } from '../../../src/words/questions/earlier-check';
import { endlessQuestions } from '../../../src/words/questions/endless-questions';
import { loadItems } from '../../../src/words/questions/load-items';
import { exampleFor } from '../../../src/words/questions/options';
import { parseFalseFriends, parseItems } from '../../../src/words/questions/parse-items';
import { askToReason, cutAtWord } from '../../../src/words/questions/reasoning';
import { COURSE, ITEMS, listed, partsOf, randomLists, UNITS } from './support';
import { scoreOf, TRICKS } from './tricks';
import { echoesOf, echoesTheUnit } from './unit-echo';

const isReasoning = ({ kind }) => kind === 'work-it-out' || kind === 'false-friend';
const graded = (parts, version, seed = 'seed') => gradedCheckOf(parts, ITEMS, seed, version);
const seconds = (check) => check.slice(check.length / 2);
const GRADING = { seed: 'seed', version: 0, hasSentences: true };
const ZORB = 'zorb = bounce (zorbing, zorbed, zorber, zorbful)';

const dealer = await endlessQuestions('tricks');
const lines = Array.from({ length: 15 * COURSE.length }, () => dealer.next().value);
const questions = lines.filter(({ kind }) => kind !== 'typed');
// They are too few among those to be judged alone.
const falseFriends = COURSE.flatMap((part) =>
  Array.from({ length: 12 }, (_, seed) => askToReason(part, [], [], seedRandom(`${part.id}/${seed}`))).flat(),
);
const onLists = randomLists(60).flatMap((parts, seed) => seconds(graded(parts, seed % 2, String(seed))));

const CHOICE_KINDS = ['meaning', 'part', 'work-it-out', 'false-friend', 'sentence'];

test('a round of the command has every kind and every item, and four different options to choose from', () => {
  expect(new Set(lines.map(({ kind }) => kind))).toEqual(new Set([...CHOICE_KINDS, 'typed']));
  const asked = new Set(lines.map(({ subject }) => subject));
  expect([...ITEMS.sentences, ...ITEMS.coined].filter(({ word }) => !asked.has(word))).toEqual([]);
  const isSound = ({ options, answer }) => new Set(options).size === 4 && options[answer];
  expect([...questions, ...onLists].filter((question) => !isSound(question))).toEqual([]);
  expect(questions.filter((each) => each.sentence && cutAtWord(each).join('') !== each.sentence)).toEqual([]);
});

test.each(Object.keys(TRICKS))('the trick “%s” scores at most 35 in 100', (trick) => {
  expect(scoreOf(TRICKS[trick], questions)).toBeLessThanOrEqual(0.35);
  expect(scoreOf(TRICKS[trick], onLists), 'teachers’ lists').toBeLessThanOrEqual(0.35);
  for (const kind of CHOICE_KINDS) {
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
      .flatMap((part) => askToReason(part, studied, ITEMS.coined, seedRandom(name)))
      .filter(({ kind }) => kind === 'work-it-out')
      .map((question) => ({ ...question, studied }));
    return { name, asked };
  });
  const all = units.flatMap(({ asked }) => asked);
  expect(scoreOf(echoesTheUnit, all)).toBeLessThanOrEqual(0.35);
  const leaky = units.filter(({ asked }) => scoreOf(echoesTheUnit, asked) > 0.35);
  expect(leaky.map(({ name }) => name)).toEqual([]);
  // A word that holds another part of its own unit is never asked there.
  expect(all).toHaveLength(COURSE.length * 2);
});

test('an echo is a stem of any wording, outside the words that all options share', () => {
  const options = ['carries things', 'looks at things', 'eats things', 'plays with things'];
  const framed = options.map((option) => `a person who ${option}`);
  expect(echoesOf(framed, partsOf(['port', 'vis', 'er', 'ful']))).toEqual([true, true, false, false]);
});

test('every part of the course has two made-up words, which the bank does not know', () => {
  expect(COURSE.filter(({ id }) => ITEMS.coined.filter(({ part }) => part === id).length !== 2)).toEqual([]);
  expect(ITEMS.coined.filter(({ word }) => bank.words.has(word))).toEqual([]);
});

test('a Check has every part typed, and only then each in a sentence, whose word no step shows', () => {
  for (const parts of UNITS) {
    for (const check of [graded(parts, 0), graded(parts, 1)]) {
      expect(check.map(({ kind }) => kind)).toEqual(
        ['typed', 'sentence'].flatMap((kind) => parts.map(() => kind)),
      );
      expect(new Set(seconds(check).map(({ part }) => part)).size).toBe(parts.length);
      expect(check.filter(({ part }, at) => part === check[at - 1]?.part)).toEqual([]);
    }
  }
  expect(ITEMS.sentences.filter(({ word }) => bank.words.has(word)).map(({ word }) => word)).toEqual([]);
});

test('a Check is the same each time, and its other version asks about other words', () => {
  for (const parts of [UNITS[0], ...randomLists(30)]) {
    expect(graded(parts, 0)).toEqual(graded(parts, 0));
    const asked = [0, 1].flatMap((version) => seconds(graded(parts, version)));
    expect(new Set(asked.map(({ part, subject }) => part + subject)).size).toBe(parts.length * 2);
  }
});

test('no graded sentence can be dealt for practice', () => {
  const kept = new Set(ITEMS.sentences.filter(({ use }) => use !== 'practice').map(({ word }) => word));
  const dealable = [...UNITS, ...randomLists(30)].flatMap((parts) =>
    parts.flatMap((part) => practiceQuestionsOf(part, parts, ITEMS, 'seed', () => 0)),
  );
  expect(dealable.filter(({ kind }) => kind === 'sentence').length).toBeGreaterThan(COURSE.length);
  expect(dealable.filter(({ subject, sentence }) => sentence && kept.has(subject))).toEqual([]);
});

test('practice asks real words first, and nothing again until all else has been seen', () => {
  const [parts, seen] = [partsOf(['trans']), []];
  const kinds = [...'abcdef'].map((seed) => {
    const [, { subject, kind }] = practiceCheckOf(parts, ITEMS, seed, (each) =>
      seen.lastIndexOf(each.subject),
    );
    seen.push(subject);
    return kind;
  });
  expect(kinds.slice(0, 2)).toEqual(['sentence', 'sentence']);
  expect(new Set(seen.slice(0, 4)).size).toBe(4);
  expect(seen.slice(4)).toContain(seen[0]);
});

test('where real words run out, a made-up one stands in, and each version has its own', () => {
  const port = partsOf(['port']);
  const kindsWith = (uses) =>
    [0, 1].map((version) => {
      const sentences = ITEMS.sentences.filter(({ use }) => uses.includes(use));
      return gradedCheckOf(port, { ...ITEMS, sentences }, 'seed', version)[1];
    });
  expect(kindsWith(['A', 'practice']).map(({ kind }) => kind)).toEqual(['sentence', 'work-it-out']);
  expect(
    new Set(
      kindsWith([])
        .filter(isReasoning)
        .map(({ subject }) => subject),
    ).size,
  ).toBe(2);
});

test('only the items of a lesson’s own units are loaded', async () => {
  const { sentences } = await loadItems([UNITS[2][0], ...listed(ZORB)]);
  expect(new Set(sentences.map(({ part }) => part))).toEqual(new Set(bank.units[2].parts));
});

test.each([
  [['aqua', 'hydr', 'mar'], /water|sea|^aqua$|^hydro$|^mar$/],
  [['sol', 'sol-alone'], /sun|alone|^sol$/],
  [['un', 'in-not', 'non', 'dis', 'in'], /\bnot\b|^(un|in|non|dis)-$/],
  [['er', 'ist', 'ian'], /person who|^-(er|ist|ian)$/],
  [['ful', 'ous'], /full of|^-(ful|ous)$/],
])('%j, checked together, are never each other’s wrong options', (ids, arguable) => {
  for (const seed of 'abcdefgh') {
    for (const { options, answer, part } of earlierCheckOf(partsOf(ids), seed).filter(
      (each) => !isReasoning(each),
    )) {
      if (part === 'in') continue;
      expect(options.filter((option) => arguable.test(option))).toEqual([options[answer]]);
    }
  }
});

test('an answer is shown with a word whose every piece means something', () => {
  const [{ example }] = graded(partsOf(['vis']), 0);
  expect(example.sum.length).toBeGreaterThan(1);
  expect(example.sum.filter(({ part, gloss }) => !part && !gloss)).toEqual([]);
});

test('a true word that is taken for the false friend is the one taken apart', () => {
  const question = falseFriends.find(({ part }) => part === 'un');
  const holders = question.options.filter((_, at) => at !== question.answer);
  expect(holders.map((word) => exampleFor(question, word).word)).toEqual(holders);
  expect(holders).toContain(exampleFor(question, question.options[question.answer]).word);
});

test('no false friend holds another part that is spelt the same, as the question names no meaning', () => {
  const arguable = Object.entries(falseFriendsOf).flatMap(([id, words]) => {
    const namesakes = namesakesOf(bank, bank.parts.get(id));
    return words.filter((word) => namesakes.some((other) => bank.words.get(word)?.parts.includes(other.id)));
  });
  expect(arguable).toEqual([]);
});

test('a teacher’s own part is typed, and then asked through her words among meanings that were studied', async () => {
  const parts = listed(`${ZORB}\nport = carry\ntele = far\nhydr = water\n-ful = full of\n-ous = full of`);
  const [zorb] = parts;
  const asked = [0, 1].flatMap((version) => graded(parts, version).filter(({ part }) => part === zorb.id));
  expect(asked.map(({ subject }) => subject)).toEqual(['bounce', 'zorbing', 'bounce', 'zorbed']);
  const practice = practiceQuestionsOf(zorb, parts, ITEMS, 'seed', () => 0);
  expect(practice.map(({ subject }) => subject)).toEqual(['zorber', 'zorbful']);
  // Zorbful holds "full of" too, so that is no wrong option.
  expect([...practice[1].options].sort()).toEqual(['bounce', 'carry', 'far', 'water']);
  expect(graded([zorb], 0)[1].options).toHaveLength(4);
  expect(await describeRepeats(parts, GRADING)).toMatch(/same meaning on zorb,/);
  expect(await describeRepeats(parts, { ...GRADING, hasSentences: false })).toMatch(
    /same questions on zorb\./,
  );
  expect(await describeRepeats(UNITS[0], GRADING)).toBe('');
});

test('a teacher who set one spelling is not asked about another', () => {
  const parts = listed('dorm = sleep');
  const asked = [
    ...graded(parts, 0),
    ...graded(parts, 1),
    ...practiceQuestionsOf(parts[0], parts, ITEMS, 'a', () => 0),
  ];
  expect(asked.filter(({ subject, options }) => /somn|hypn/.test(subject + options))).toEqual([]);
});

test.each(['before', 'after'])(
  'the %s of a link from 52c19a3 asks the very questions that it did',
  async (name) => {
    const fixture = JSON.parse(readFileSync('tests/fixtures/rain/checks-v2.json', 'utf8'));
    const { lesson } = openAssignment(bank, fixture[name].replace('#/play/', ''));
    expect(await checkOf(lesson.studied, lesson.questions)).toMatchObject(fixture.asked[name]);
  },
);

const row = (use, word, sentence) => `port\t${use}\tport${word}\tport + [${word}]\t${sentence}\ta {b/c/d/e}`;
test.each([
  [
    'coined',
    'port\tportabot\tport + [bot]\ta {b/c/d/e}',
    /coined.tsv, line 1 \(port\): its sum spells "portbot"/,
  ],
  ['coined', 'port\tportbot\tport + [bot]\ta {b/c/c/d}', /needs four choices/],
  ['coined', 'port\tcatbot\t[cat] + [bot]\ta {b/c/d/e}', /does not hold this part/],
  ['sentences', row('C', 'bot', 'A portbot.'), /sentences.tsv, line 1 \(port\): its use must be/],
  ['sentences', row('A', 'bot', 'Two portbots.'), /does not hold "portbot"/],
  [
    'sentences',
    `${row('A', 'bot', 'A portbot.')}\n${row('practice', 'bot', 'My portbot.')}`,
    /line 2.*has an item already/,
  ],
  [
    'sentences',
    `${row('A', 'bot', 'A portbot.')}\n${row('A', 'cat', 'A portcat.')}`,
    /has an item A already/,
  ],
])('a slip in %s names its line and its cause', (file, text, message) => {
  expect(() => parseItems({ sentences: '', coined: '', [file]: text }, bank.parts)).toThrow(message);
});

test('a slip in the false friends names its line and its cause', () => {
  const data = { parts: [...bank.parts.values()], words: [...bank.words.values()] };
  expect(() => parseFalseFriends('port\tmango', data)).toThrow(/line 1 \(port\): "mango" does not show/);
  expect(() => parseFalseFriends('port\ttransport', data)).toThrow(/"transport" holds it/);
});
