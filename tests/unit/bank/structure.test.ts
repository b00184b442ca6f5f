import { expect, test } from 'vitest';
import { bank } from '../../../src/words/bank/bank';
import { definitionOf, sumOf } from '../../../src/words/bank/explanations';
import { bankFile, fixtureLines, idsIn, partOf } from './support';

const words = [...bank.words.keys()];
const playable = bank.roots.map(({ id }) => id);
const rowsOf = (name) =>
  bankFile(name)
    .split(/\r?\n/)
    .filter((line) => line.trim() && !line.startsWith('#'))
    .map((line) => line.split('\t'));

test('has 130 roots of 8 words or more, and 1,300 words', () => {
  expect(bank.roots.length).toBeGreaterThanOrEqual(130);
  expect(bank.roots.filter((root) => root.words.length < 8)).toEqual([]);
  expect(words.length).toBeGreaterThanOrEqual(1300);
});

test('has a level for each classic school root', () => {
  const classics =
    `aqua astr aud auto bene bio cent chron circ cred cycl dict duc fac form frac geo graph hydr
    ject jur log luc mal man mater meter micro mit mono mort multi nym pater path ped phil phon photo port psych
    rupt scope scrib sect sens spec struct tele terr therm tract tri uni vac vert vid voc
    capit civ dia fid liber loqu mand mut not numer oct oper opt peri radi rect soci tort val`.split(/\s+/);
  const forms = bank.roots.flatMap((root) => root.forms);
  expect(classics.filter((classic) => !forms.some((form) => form.endsWith(classic)))).toEqual([]);
});

test('keeps a level for every released id', () => {
  expect(fixtureLines('released-ids.txt').filter((id) => !playable.includes(id))).toEqual([]);
});

test('no meaning shows the letters of its root', () => {
  expect(bank.roots.filter(({ forms, meaning }) => forms.some((form) => meaning.includes(form)))).toEqual([]);
});

test('every sum spells its word, and every part in it is among those that the word holds', () => {
  const isSound = (word) =>
    sumOf(word)
      .map(({ text }) => text)
      .join('') === word && sumOf(word).every(({ part }) => part === null || idsIn(word).includes(part));
  expect(words.filter((word) => !isSound(word))).toEqual([]);
});

test('the standard game has no everyday affix', () => {
  expect(
    ['un', 're', 'dis', 'com', 'ex', 'ful', 'ion', 'able', 'er'].filter((id) => playable.includes(id)),
  ).toEqual([]);
});

test('origins are true for each form', () => {
  expect(['un', 'ful', 'dorm'].map((id) => partOf(id).origin)).toEqual([
    'Old English',
    'Old English',
    'Latin (dorm, somn); Greek (hypn)',
  ]);
});

test('words unfit for the classroom stay out', () => {
  expect(
    ['pentagram', 'horoscope', 'numerology', 'psychic', 'mortuary'].filter((word) => bank.words.has(word)),
  ).toEqual([]);
});

test('no word is longer than a drop can hold', () => {
  expect(words.filter((word) => word.length > 17)).toEqual([]);
});

test('no word is a plural or a tense of another', () => {
  const isPadding = (word) =>
    [/s$/, /es$/, /ed$/, /d$/, /ing$/].some(
      (ending) => ending.test(word) && bank.words.has(word.replace(ending, '')),
    ) ||
    (word.endsWith('ing') && bank.words.has(word.replace(/ing$/, 'e')));
  // A science is not a plural.
  expect(words.filter((word) => isPadding(word) && !word.endsWith('ics'))).toEqual([]);
});

test('a root has at most two words that differ only by a plain ending or "not"', () => {
  const familyOf = (word) =>
    word
      .replace(/^(un|in|im|il|ir|non)(?=.{5})/, '')
      .replace(/(ly|ness|ity)$/, '')
      .replace(
        /(ation|ion|ment|ive|[ai]ble|[ae]nc[ey]|[ae]nt|ful|less|ical|ic|ist|ize|ing|ed|[eo]r|ate|e|y)$/,
        '',
      );
  const crowded = bank.roots.flatMap((root) =>
    root.words
      // A shorter stem is the bare root, which all of its words share.
      .filter((word) => familyOf(word).length > 5)
      .filter((word) => root.words.filter((other) => familyOf(other) === familyOf(word)).length > 2),
  );
  // Mort has no other words that a child knows.
  expect(crowded.filter((word) => !word.includes('mortal'))).toEqual([]);
});

test('a word that plainly shows a root is tagged with it', () => {
  const plain = {
    graph: /graph|(?<!kilo|milli|centi)gram$/,
    logy: /(?<!^ap)olog(y|ist|ical)$/,
    meter: /meter$|metr(y|ic|ist)$/,
    scop: /scop/,
    phon: /phon/,
    fac: /fication$|fact/,
    fy: /ify$/,
    trans: /^trans/,
    inter: /^inter(?!minable)/,
    sub: /^sub/,
    super: /^super/,
    syn: /^sy[nm]/,
    pre: /^pre(?!ss)/,
    bio: /bio(?!n)/,
  };
  const untagged = Object.entries(plain).flatMap(([id, pattern]) =>
    words.filter((word) => pattern.test(word) && !idsIn(word).includes(partOf(id).id)),
  );
  expect(untagged).toEqual([]);
});

test('every word has the short definition that is on its line', () => {
  for (const [word, , , , , , definition] of [...rowsOf('root-words'), ...rowsOf('affix-words')]) {
    expect(definition, word).toMatch(/^\S.{2,54}$/);
    expect(definitionOf(word)).toBe(definition);
  }
  expect(definitionOf('Manual')).toBe('done by hand');
  expect(definitionOf('mango')).toBeUndefined();
  expect(definitionOf('constructor')).toBeUndefined();
});
