import { expect, test } from 'vitest';
import { joinBank } from '../../../src/words/bank/join-bank';
import { parseBank } from '../../../src/words/bank/parse-bank';

const FILES = {
  parts: `# id
man\troot\tmanu man\tLatin\thand\t✋\tby hand; hands
scrib\troot\tscript; graph\tLatin: script; Greek: graph\twrite, draw\t✏️
un\tprefix\tun\tOld English\tnot\t🚫
`,
  'root-words': '# word\nmanuscript\tmanu(man) + script(scrib)\tman\t\t4\t\ta book written by hand\n',
  'affix-words':
    '# word\nunhappily\tun + [happy>happi] + [-ly=in that way]\tun\tman\t1\tun\tin a sad way\tnot in a happy way\n',
  'near-meanings': '# group\nbook paper\n',
  'close-calls': '# part\n',
  teaching: '# part\nman\tmanuscript\t\tmanual = manual\n',
  units: '# name\nFirst\tman un\n',
};
const parse = (added = {}) => parseBank((name) => FILES[name] + (added[name] ?? ''));
const manWord = (word, difficulty, faded = '') =>
  `${word}\tman + [${word.slice(3)}]\tman\t\t${difficulty}\t${faded}\ta word\n`;

test('reads parts, words, sums and units', () => {
  const { data, explanations } = parse();
  const bank = joinBank(data);
  expect(bank.parts.get('man')).toMatchObject({
    kind: 'root',
    forms: ['manu', 'man'],
    origin: 'Latin',
    meaning: 'hand',
    picture: '✋',
    wordings: ['by hand', 'hands'],
    unit: 1,
    words: ['manuscript'],
  });
  expect(bank.parts.get('scrib')).toMatchObject({
    origin: 'Latin (script); Greek (graph)',
    families: [['script'], ['graph']],
    unit: null,
    words: [],
  });
  expect([...bank.words.values()]).toEqual([
    {
      text: 'manuscript',
      parts: ['man'],
      holds: ['man', 'scrib'],
      difficulty: 4,
      faded: [],
      senses: ['book'],
    },
    { text: 'unhappily', parts: ['un'], holds: ['un', 'man'], difficulty: 1, faded: ['un'], senses: [] },
  ]);
  expect(explanations.words[1]).toEqual({
    literal: 'not in a happy way',
    definition: 'in a sad way',
    sum: [
      { text: 'un', part: 'un' },
      { text: 'happi', part: null, whole: 'happy', gloss: 'happy' },
      { text: 'ly', part: null, gloss: 'in that way', kind: 'suffix' },
    ],
  });
  expect(explanations.parts).toEqual({
    man: { clearest: ['manuscript'], makes: [], cognate: { english: 'manual', spanish: 'manual' } },
  });
  expect(bank.units).toEqual([{ number: 1, name: 'First', parts: ['man', 'un'] }]);
});

test('a root is in the standard game from its eighth word on', () => {
  const words = 'manage manager maneuver manicure manner manual manipulate'
    .split(' ')
    .map((word) => manWord(word, 2));
  const rootsWith = (lines) =>
    joinBank(parse({ 'root-words': lines.join('') }).data).roots.map(({ id }) => id);
  expect([rootsWith(words.slice(1)), rootsWith(words)]).toEqual([[], ['man']]);
});

test('a part’s words come plainest first', () => {
  const lines = manWord('manner', 1, 'man') + manWord('manual', 3) + manWord('manicure', 2);
  const { words } = joinBank(parse({ 'root-words': lines }).data).parts.get('man');
  expect(words).toEqual(['manicure', 'manner', 'manual', 'manuscript']);
});

test('files saved by a spreadsheet read the same', () => {
  const saved = (text) =>
    `\uFEFF${text.replace('write, draw', '"write, draw"')}\t\t\n`.replaceAll('\n', '\r\n');
  expect(parseBank((name) => saved(FILES[name]))).toEqual(parse());
});

test.each([
  ['parts', 'ped root ped Latin foot 🦶', 'with tabs between'],
  ['parts', 'Ped\troot\tped\tLatin\tfoot\t🦶', 'an id is'],
  ['parts', 'ped\tstem\tped\tLatin\tfoot\t🦶', 'its kind'],
  ['parts', 'ped\troot\tped-\tLatin\tfoot\t🦶', 'forms are'],
  ['parts', 'ped\troot\tped\tLatin\t\t🦶', 'needs a meaning'],
  ['parts', 'ped\troot\tped\tfoot\tLatin\t🦶', 'an origin is a language'],
  ['parts', 'ped\troot\tped pod\tLatin: ped\tfoot\t🦶', '"pod" has no origin'],
  ['parts', 'ped\troot\tped\tLatin: ped pod\tfoot\t🦶', '"pod", which is no form'],
  ['parts', 'man\troot\tman\tLatin\tstay\t🦶', 'an earlier line'],
  ['root-words', 'manual man', 'with a tab after'],
  ['root-words', 'manual', 'needs a sum'],
  ['root-words', 'manual\tman + [al]', 'its sum spells "manal"'],
  ['root-words', 'manual\tman + ual', 'no part "ual"'],
  ['root-words', 'manual\tman + [ual', 'is not written like'],
  ['root-words', 'manual\tman + [ual]', 'needs a part'],
  ['root-words', 'manual\tman + [ual]\tman man', 'twice'],
  ['root-words', 'manual\tman + [ual]\tun', 'not in its sum'],
  ['root-words', 'maintain\tmain(man) + [tain]\tman', 'shows no form'],
  ['root-words', 'manual\tman + [ual]\tman\t\t6', 'from 1 to 5'],
  ['root-words', 'manual\tman + [ual]\tman\t\t2\tun', 'is faded, but'],
  ['root-words', 'manual\tman + [ual]\tman\t\t2', 'needs a definition'],
  ['affix-words', manWord('manuscript', 3), 'an earlier line'],
  ['root-words', 'manual\tman + [-ual]', 'needs its meaning'],
  ['teaching', 'un\tmanuscript', 'is not dealt under it'],
  ['teaching', 'un\t\tpronoun', 'is no kind of word'],
  ['teaching', 'un\t\t\tinfeliz', 'a cognate is written like'],
  ['near-meanings', 'sea', 'two words or more'],
  ['close-calls', 'un\tmanual', 'no word "manual"'],
  ['units', 'Second', 'needs a name and its parts'],
  ['units', 'Second\tscrib ped', 'no part "ped"'],
  ['units', 'Second\tscrib man', 'an earlier unit'],
])('names the line of %s.tsv that reads %j', (name, line, problem) => {
  const place = `${name}.tsv, line ${FILES[name].split('\n').length} (${line.split('\t')[0]}): `;
  expect(() => parse({ [name]: line })).toThrow(place);
  expect(() => parse({ [name]: line })).toThrow(problem);
});
