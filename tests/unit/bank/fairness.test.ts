import { describe, expect, test } from 'vitest';
import { bank } from '../../../src/words/bank/bank';
import { partsClash } from '../../../src/words/bank/fairness';
import { joinBank } from '../../../src/words/bank/join-bank';
import { parseBank } from '../../../src/words/bank/parse-bank';
import { listIn, rowsOf } from '../../../src/words/bank/rows';
import { bankFile, fairTexts, fixtureLines, idsIn, mustClash, ownPart, partOf } from './support';

const holding = (texts, ids) => texts.filter((text) => idsIn(text).some((id) => ids.includes(id)));

test('every part of the bank, against every distractor that it can be dealt', () => {
  const lettersOf = ({ kind, forms }) =>
    forms.map((form) => ({ prefix: `^${form}`, root: form, suffix: `${form}$` })[kind]);
  for (const part of bank.parts.values()) {
    const texts = fairTexts(part);
    const twins = [...bank.parts.values()].filter(({ meaning }) => meaning === part.meaning);
    const clashing = [...[...mustClash(part.id)].map(partOf), ...twins];
    const meanings = part.meaning.split(', ').filter((meaning) => meaning.length > 2);
    const barred = new RegExp([...meanings, ...clashing.flatMap(lettersOf)].join('|'));
    expect(
      holding(
        texts,
        clashing.map(({ id }) => id),
      ),
      part.id,
    ).toEqual([]);
    expect(
      texts.filter((text) => barred.test(text)),
      part.id,
    ).toEqual([]);
    expect(texts.length, part.id).toBeGreaterThan(200);
  }
});

describe('the examples of the rules', () => {
  const lines = [
    'handicap\t[handi] + cap(cept)\tcept\t\t3\t\ta drawback',
    'chiropractic\tchir + -o- + pract + ic\tpract\t\t5\t\ta care of the spine',
  ];
  const wider = joinBank(
    parseBank((name) => bankFile(name) + (name === 'root-words' ? lines.join('\n') : '')).data,
  );

  test.each([
    ['man', ['manuscript', 'maintain', 'chiropractic', 'handicap']],
    ['aqua', ['hydrant', 'submarine', 'microwave']],
    ['hydr', ['aquarium', 'submarine', 'navy']],
    ['capit', ['biceps', 'cephalopod', 'headphones']],
    ['bio', ['microbe', 'survive', 'animal']],
    ['dict', ['judge', 'vocal', 'monologue']],
    ['vis', ['interview', 'preview', 'binoculars']],
  ])('%s is never played against %j', (id, unfair) => {
    expect(unfair.filter((text) => !wider.words.has(text))).toEqual([]);
    expect(fairTexts(partOf(id), wider).filter((text) => unfair.includes(text))).toEqual([]);
  });
});

test.each([
  ['ann', ['century', 'decade']],
  ['temp', ['tense', 'minute', 'millisecond', 'biweekly', 'period', 'prehistoric']],
  ['astr', ['nova', 'supernova', 'zodiac']],
  ['aqua', ['submerge', 'amphibious', 'reservoir']],
  ['mar', ['transatlantic', 'octopus']],
  ['geo', ['atmosphere', 'hemisphere', 'equator']],
  ['zo', ['carnivore', 'insect', 'quadruped', 'platypus']],
  ['bio', ['microorganism']],
  ['flor', ['aster', 'primrose']],
  ['dent', ['incisor']],
  ['doc', ['educate', 'education', 'lecture', 'preschool']],
  ['arch', ['dictator', 'president', 'captain']],
  ['leg', ['constitution', 'verdict']],
  ['nom', ['signature', 'autograph']],
  ['mem', ['souvenir', 'record']],
  ['medi', ['midterm']],
  ['mut', ['morph', 'transform', 'convert', 'evolve']],
  ['liber', ['emancipate']],
  ['omni', ['universe']],
  ['tele', ['remote']],
  ['mal', ['disaster']],
])('%s is never played against %j, which a child could argue for by sense', (id, unfair) => {
  expect(unfair.filter((text) => !bank.words.has(text))).toEqual([]);
  expect(fairTexts(partOf(id)).filter((text) => unfair.includes(text))).toEqual([]);
});

test('no word that was found arguable falls against its part', () => {
  const cases = fixtureLines('arguable.tsv').map((line) => line.split('\t'));
  expect(cases.filter(([, word]) => bank.words.has(word)).length).toBeGreaterThan(60);
  expect(cases.filter(([id, word]) => fairTexts(partOf(id)).includes(word))).toEqual([]);
});

test("a close call never falls against its part, nor against a teacher's part of that meaning", () => {
  for (const { cells } of rowsOf('close-calls', bankFile('close-calls'))) {
    const fair = new Set(fairTexts(partOf(cells[0])));
    expect(listIn(cells[1]).filter((word) => fair.has(word))).toEqual([]);
  }
  const hers = (meaning) => fairTexts({ id: 'own:zzz', kind: 'root', forms: ['zzz'], meaning, words: [] });
  expect([hers('god').includes('omnipotent'), hers('foot').includes('omnipotent')]).toEqual([false, true]);
});

test('a word is kept out by its definition alone', () => {
  const line = (definition) => `portico\tport + [ico]\tport\t\t3\t\t${definition}`;
  const bankWith = (definition) =>
    joinBank(parseBank((name) => bankFile(name) + (name === 'root-words' ? line(definition) : '')).data);
  const fallsForHeat = (definition) => fairTexts(partOf('therm'), bankWith(definition)).includes('portico');
  expect([fallsForHeat('a porch'), fallsForHeat('a warm porch')]).toEqual([true, false]);
  // "Fling" is only among the part's other wordings.
  expect(fairTexts(partOf('ject'), bankWith('a porch to fling from'))).not.toContain('portico');
});

test('parts of one meaning clash, and others do not', () => {
  const clash = (pair) => partsClash(bank, ...pair.split(' ').map(partOf));
  const near = 'ful ous,ist er,un in-not,non less,al y,ic ian,ant er,up super,down under'.split(',');
  expect(near.filter((pair) => !clash(pair))).toEqual([]);
  expect(['port ful', 'un re', 'er able', 'ion ly'].filter(clash)).toEqual([]);
});

test('a short affix bars its letters only at its own end', () => {
  const [re, ly] = [fairTexts(partOf('re')), fairTexts(partOf('ly'))];
  expect([re.some((text) => text.includes('re')), re.some((text) => text.startsWith('re'))]).toEqual([
    true,
    false,
  ]);
  expect([ly.some((text) => text.includes('ly')), ly.some((text) => text.endsWith('ly'))]).toEqual([
    true,
    false,
  ]);
});

test('only root words fall against a root, and only words with a suffix against a suffix', () => {
  expect(fairTexts(partOf('mid'))).toContain('untie');
  expect(fairTexts(partOf('er-tool'))).not.toContain('vacuum');
  expect(fairTexts(partOf('therm'))).not.toContain('untie');
});

describe('known traps', () => {
  const traps = fixtureLines('traps.tsv').map((line) => {
    const [formsText, meaning, word, verdict] = line.split('\t');
    const forms = formsText.split('/');
    const root = [...bank.parts.values()].find(
      (known) =>
        known.forms.some((form) => forms.includes(form)) &&
        meaning.split(', ').some((part) => known.meaning.includes(part)),
    );
    return { forms, meaning, word, verdict, root };
  });
  const members = traps.filter(({ verdict, word }) => verdict === 'member' && bank.words.has(word));

  test('each is about a root that the bank knows', () => {
    expect(traps.filter(({ root }) => !root)).toEqual([]);
    expect(members.length).toBeGreaterThan(40);
  });

  test('a true member is tagged, and is no distractor even for a teacher’s copy of the root', () => {
    for (const { forms, meaning, word, root } of members) {
      expect(idsIn(word), word).toContain(root.id);
      expect(fairTexts(ownPart(forms, meaning)).includes(word), word).toBe(false);
    }
  });

  test('a false friend is not tagged', () => {
    const friends = traps.filter(({ verdict, word }) => verdict === 'false-friend' && bank.words.has(word));
    expect(friends.length).toBeGreaterThan(5);
    expect(friends.filter(({ word, root }) => idsIn(word).includes(root.id))).toEqual([]);
  });
});

describe('a teacher’s root', () => {
  test.each([
    [['thalass'], 'The Ocean', ['mar', 'aqua', 'hydr']],
    [['veh'], 'to bear', ['port', 'fer', 'phor']],
    [['nano'], 'tiny', ['micro', 'min']],
    [['cheir'], 'hands', ['man']],
    [['scribe'], 'escribir', ['scrib', 'graph']],
    [['Hýdro-'], 'agua', ['hydr', 'aqua']],
  ])('%j, %j, is never played against %j', (forms, meaning, ids) => {
    const texts = fairTexts(ownPart(forms, meaning));
    expect(holding(texts, ids)).toEqual([]);
    expect(texts.length).toBeGreaterThan(500);
  });

  test.each([
    ['able', 'can be done', ['able']],
    ['tion', 'act or process', ['ion', 'ment-act']],
    ['ful', 'having much', ['ful', 'ous']],
    ['eer', 'one who', ['er', 'ist', 'ian']],
    ['free', 'without', ['less', 'un', 'in-not', 'non']],
  ])('the suffix -%s, %j, is never played against %j', (form, meaning, ids) => {
    expect(holding(fairTexts(ownPart([form], meaning, [], 'suffix')), ids)).toEqual([]);
  });

  test('with a bank id keeps out both her meaning and the bank’s', () => {
    const texts = fairTexts({ ...partOf('port'), forms: ['porta'], meaning: 'harbor, sea' });
    expect(holding(texts, ['port', 'fer', 'mar'])).toEqual([]);
  });

  test('never meets its own words, however they are typed', () => {
    expect(fairTexts(ownPart(['xyz'], 'zigzag'))).toContain('tractor');
    expect(fairTexts(ownPart(['xyz'], 'zigzag', ['Tráctor']))).not.toContain('tractor');
  });

  test.each([
    [['a-', 'an-'], 'without', /a|^i[nmlr]|^un|^non|^dis/],
    [['re'], 'again', /re/],
    [['un'], 'not', /un|^i[nmlr]|^non|^dis|^a/],
    [['-ÉR'], 'one who', /er/],
    [['(c++'], '[*?', /c/],
  ])('of few letters, %j, still has a fair level', (forms, meaning, unfair) => {
    const texts = fairTexts(ownPart(forms, meaning));
    expect(texts.filter((text) => unfair.test(text))).toEqual([]);
    expect(texts.length).toBeGreaterThan(68);
  });

  test('in another alphabet bars nothing by its letters', () => {
    expect(fairTexts(ownPart(['ζζ'], '', [], 'prefix'))).toHaveLength(bank.words.size);
  });
});
