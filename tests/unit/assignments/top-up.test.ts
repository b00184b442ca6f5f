import { describe, expect, test } from 'vitest';
import { seedRandom } from '../../../src/core/random';
import { fold } from '../../../src/core/text';
import { playableParts } from '../../../src/assignments/parts/playable-parts';
import { resolveParts, strikeTag } from '../../../src/assignments/parts/resolve-part';
import { topUp } from '../../../src/assignments/parts/top-up';
import { LEAST_WORDS } from '../../../src/assignments/types';
import { bank } from '../../../src/words/bank/bank';
import { dealWords } from '../../../src/words/bank/deal';
import { readListText } from '../../../src/words/lists/read-list';
import { fairTexts, fixtureLines, idsIn, smallBank } from '../bank/support';

const top = (forms, meaning = '', words = '', more = {}) =>
  topUp(bank, {
    bankId: '',
    forms: forms.split('/'),
    meaning,
    words: words.split(' ').filter(Boolean),
    struck: [],
    ...more,
  });

describe('matching by form and meaning together', () => {
  test.each([
    ['ped', 'foot', '', 'ped'],
    ['ped', 'feet', '', 'ped'],
    ['ped', 'a child', '', 'ped-child'],
    ['ped', '', 'pedal', 'ped'],
    ['aud', ' ', '', 'aud'],
    ['sol', 'alone', '', 'sol-alone'],
    ['scribe', 'writing', '', 'scrib'],
    ['phobia', 'fear of', '', 'phob'],
    ['pop', 'people', '', 'pop'],
    ['aud', 'sound', '', 'aud'],
    ['cent', '100', '', 'cent'],
    ['man', 'stay', '', ''],
    ['zyx', 'water', '', ''],
  ])('%s meaning "%s" (%s) is "%s"', (forms, meaning, words, id) => {
    expect(top(forms, meaning, words).set.bankId).toBe(id);
  });

  test('a missing meaning is filled in, or asked for where there are two', () => {
    expect(top('aud')).toMatchObject({ problem: '', part: { meaning: 'hear' } });
    const { problem, choices } = top('ped');
    expect(problem).toMatch(/could be “foot” or “child”/);
    expect(top('ped', '', '', { bankId: choices[0].id })).toMatchObject({
      problem: '',
      part: { meaning: 'foot' },
    });
  });

  test('a wording that the bank does not know is offered its namesake, and keeps her words', () => {
    const { part: root, choices } = top('aud', 'use your lugholes');
    expect([root.words, choices.map(({ id }) => id)]).toEqual([[], ['aud']]);
    expect(top('aud', 'use your lugholes', '', { bankId: 'aud' })).toMatchObject({
      problem: '',
      part: { meaning: 'use your lugholes' },
    });
  });

  test('every part with a level plays as it is when ticked, and is found again when typed out', () => {
    for (const { wordings: _, origins: __, families: ___, senses: ____, ...part } of bank.parts.values()) {
      if (part.words.length < LEAST_WORDS) continue;
      const hyphen = part.kind === 'root' ? {} : { kind: part.kind };
      expect(top(part.forms.join('/'), '', '', { bankId: part.id })).toMatchObject({
        problem: '',
        warnings: [],
        part: part,
      });
      expect(top(part.forms.join('/'), part.meaning, '', hyphen).part).toEqual(part);
    }
  });
});

test('her words and wording come first, and struck words are not dealt', () => {
  const { part: root, offered } = top('aud', 'to listen', 'audiology audio', {
    struck: [strikeTag('audit')],
  });
  expect(root.meaning).toBe('to listen');
  expect(root.words.slice(0, 2)).toEqual(['audiology', 'audio']);
  expect(root.words.slice(2)).toEqual(offered.filter((word) => word !== 'audit'));
  expect(offered).toEqual(bank.parts.get('aud').words.filter((word) => word !== 'audio'));
});

test('a meaning never gives the root away', () => {
  expect(top('act', 'to act, do')).toMatchObject({
    problem: '',
    part: { meaning: 'do' },
    warnings: [expect.stringMatching(/gives the part away/)],
  });
  expect(top('meter', 'meter')).toMatchObject({ problem: '', part: { meaning: 'measure' } });
  expect(top('zyx', 'as in a zyxophone', 'zyxem zyxose zyxitol zyxene').problem).toMatch(
    /gives the part away/,
  );
});

test('words that hide the root or overflow a drop are left out, and named', () => {
  const { part: root, warnings } = top('man', 'hand', 'maintain manicure manicure-and-pedicure-set');
  expect(root.words).toContain('manicure');
  expect(root.words.join()).not.toMatch(/maintain|pedicure/);
  expect(warnings).toEqual([
    expect.stringContaining('“manicure-and-pedicure-set”'),
    expect.stringContaining('“maintain”'),
  ]);
});

test('a word that the bank files under another root is queried, but kept', () => {
  const small = smallBank({ 'man hand': 'manual', 'mand order': 'command' });
  const { part: root, warnings } = topUp(small, {
    bankId: '',
    forms: ['man'],
    meaning: 'hand',
    words: ['command'],
    struck: [],
  });
  expect(root.words).toEqual(['command', 'manual']);
  expect(warnings).toEqual([expect.stringMatching(/another part: “command”/)]);
});

test('a root with under 4 words, or with no fair distractors, is flagged', () => {
  expect(top('zyx', 'wood', 'zyxem zyxose zyxitol').problem).toBe('It has 3 words, and a level needs 4.');
  expect(top('zyx', 'wood', 'zyxem zyxém zyxose zyxitol').problem).toMatch(/3 words/);
  expect(top('zyx', 'wood', 'zyxem zyxose zyxitol zyxene').problem).toBe('');
  expect(top('a/e/i/o/u/y', 'zigzag', 'aa ee ii oo').problem).toMatch(/no fair level/);
});

test('a list deals fair levels, also for parts that the bank lacks', () => {
  const { parts, problems } = playableParts(
    bank,
    readListText(`tect/teg – cover – protégé, detect, protect, self-protection
      chiro – hand – chiropractor, chiral, chiropody, chirography
      scrib – write
      script – write
      zyx – wood – zyxem`),
  );
  expect(problems).toEqual(['zyx: It has 1 word, and a level needs 4.']);
  expect(new Set(parts.map(({ id }) => id)).size).toBe(4);
  expect(parts[0].words.slice(0, 4)).toEqual(['protégé', 'detect', 'protect', 'self-protection']);
  for (const root of parts) {
    const shows = (word) => root.forms.some((form) => fold(word).includes(form));
    for (let seed = 0; seed < 10; seed++) {
      const { targets, distractors } = dealWords(
        bank,
        root,
        { targets: 25, distractors: 40 },
        seedRandom(seed),
      );
      expect([targets.filter(shows).length, distractors.length, distractors.filter(shows)]).toEqual([
        25,
        40,
        [],
      ]);
      const held = distractors.flatMap((word) => bank.words.get(word).holds);
      expect(held.filter((id) => bank.parts.get(id).meaning.includes(root.meaning))).toEqual([]);
    }
  }
});

describe('affixes', () => {
  const affix = (label, meaning, words = '', more = {}) =>
    top(label.replaceAll('-', ''), meaning, words, {
      kind: label.startsWith('-') ? 'suffix' : 'prefix',
      ...more,
    });

  test.each([
    ['-er', 'one who', 'er'],
    ['-er', 'a person who', 'er'],
    ['-or', 'someone that does something', 'er'],
    ['-er', 'more', 'er-more'],
    ['-er', 'that which', 'er-tool'],
    ['un-', 'not, opposite of', 'un'],
    ['un-', 'to reverse', 'un-undo'],
    ['im-', 'not', 'in-not'],
    ['in-', 'in, into', 'in'],
    ['-ible', 'able to be', 'able'],
    ['-sion', 'the act of', 'ion'],
    ['-al', 'having to do with', 'al'],
    ['-en', 'to make', 'en-made'],
    ['en-', 'to make', 'en'],
    ['-ment', '', 'ment-act'],
    ['bio-', 'life', 'bio'],
  ])('%s, "%s", is %s', (label, meaning, id) => {
    expect(affix(label, meaning)).toMatchObject({ problem: '', set: { bankId: id } });
  });

  test('a plain meaning may show the letters, but may not be only them', () => {
    expect(top('ful', 'full of')).toMatchObject({ problem: '', warnings: [], part: { meaning: 'full of' } });
    expect(affix('-able', 'able to').part.meaning).toBe('able to');
    expect(affix('over-', 'over, too much').part.meaning).toBe('too much');
  });

  test('an entry that names two of the bank’s parts has the words and origins of both', () => {
    const { part: root } = affix('-er/-ist', 'one who');
    expect(root.words).toEqual(expect.arrayContaining(['teacher', 'artist']));
    expect(root.origin).toBe('Old English (-er); Greek (-ist)');
    expect(top('somn', 'sleep').part.origin).toMatch(/^Latin/);
  });

  test('one that the bank lacks keeps her hyphen', () => {
    expect(affix('-wise', 'zigzag', 'clockwise likewise otherwise crosswise').part.kind).toBe('suffix');
  });

  test('kept to her own words and spellings, a part is still fair', () => {
    const words = ['washable', 'readable', 'lovable', 'bendable'];
    const { part: root, problem } = affix('-able', 'can be done', words.join(' '), { isOwnOnly: true });
    expect([problem, root.id, root.forms, root.words]).toEqual(['', 'able', ['able'], words]);
    expect(fairTexts(root).filter((word) => idsIn(word).includes('able'))).toEqual([]);
  });

  test('a list of 40 common affixes and parts, with meanings only, plays whole', () => {
    const list = fixtureLines('common-parts.txt');
    const { parts, problems } = playableParts(bank, readListText(list.join('\n')));
    expect([problems, parts.length]).toEqual([[], 40]);
    for (const root of parts) {
      const { targets, distractors } = dealWords(bank, root, { targets: 25, distractors: 30 }, seedRandom(1));
      expect(new Set(targets).size, root.id).toBeGreaterThanOrEqual(8);
      expect([distractors.length, distractors.filter((word) => idsIn(word).includes(root.id))]).toEqual([
        30,
        [],
      ]);
    }
  });
});

describe('version 1 links', () => {
  const linked = (bankId, forms, meaning = '') =>
    resolveParts(bank, [{ bankId, forms, meaning, words: [], struck: [] }])[0];

  test('every part that one could name still plays, by each form and by its old prompt', () => {
    const unplayable = fixtureLines('linked-v1.tsv').flatMap((line) => {
      const [id, prompt, forms] = line.split('\t');
      return [
        linked(id, []),
        ...forms.split(' ').flatMap((form) => [linked(id, [form]), linked(id, [form], prompt)]),
      ]
        .filter((root) => root.id !== id || !root.meaning || root.words.length < LEAST_WORDS)
        .map((root) => `${id} ${root.forms}`);
    });
    expect(unplayable).toEqual([]);
  });

  test.each([
    ['er', 'ist', 'ist'],
    ['er', 'ian', 'ian'],
    ['in-not', 'un', 'un'],
    ['in-not', 'non', 'non'],
    ['fy', 'ize', 'ize'],
    ['fy', 'ate', 'ate'],
    ['re', 'retro', 'retro'],
    ['en', 'endo', 'endo'],
    ['extra', 'ultra', 'ultra'],
  ])('the id %s with the form %s deals the words of %s', (id, form, now) => {
    const root = linked(id, [form]);
    expect(root.words.filter((word) => !bank.parts.get(now).words.includes(word))).toEqual([]);
    expect([root.id, root.origin]).toEqual([id, bank.parts.get(now).origin]);
    expect(fairTexts(root).filter((word) => idsIn(word).includes(now))).toEqual([]);
  });
});
