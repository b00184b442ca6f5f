import { describe, expect, test } from 'vitest';
import { readListText } from '../../../src/words/lists/read-list';

const ROOTS = [
  { root: 'aud', meaning: 'hear, listen', words: ['audio', 'audible'] },
  { root: 'scrib/script', meaning: 'to write', words: ['describe', 'manuscript', 'scribble'] },
  { root: 'xyl', meaning: 'wood', words: ['xylophone', 'xylem'] },
  { root: 'bi', meaning: 'two', words: ['bicycle', 'biceps'] },
  { root: 'bio', meaning: 'life', words: ['biology', 'antibiotic'] },
  { root: 'term', meaning: 'end', words: ['terminal', 'determine'] },
  { root: 'ex', meaning: 'out of', words: ['exit', 'export'] },
  { root: 'morph', meaning: 'form', words: ['amorphous', 'morphology'] },
].map((root, index) => ({ ...root, list: root.words.join(', '), n: index + 1 }));

const each = (line, between = '\n') => ROOTS.map(line).join(between);
const capital = (text) => text[0].toUpperCase() + text.slice(1);
const brief = (text) =>
  readListText(text).parts.map(
    ({ forms, meaning, words }) => `${forms.join('/')}=${meaning}=${words.join()}`,
  );
const pairs = (cells) => [0, 1, 2, 3].map((row) => cells(ROOTS[row * 2], ROOTS[row * 2 + 1])).join('\n');

const WITH_WORDS = {
  dashes: each((r) => `${r.root} - ${r.meaning} - ${r.list}`),
  'em dashes with no spaces': each((r) => `${r.root}—${r.meaning}—${r.list}`),
  'examples in brackets': each((r) => `${r.root}: ${r.meaning} (${r.list})`),
  'e.g. in brackets': each((r) => `${r.n}) ${r.root} = ${r.meaning} (e.g., ${r.list})`),
  'meaning in brackets': each((r) => `${r.root} (${r.meaning}): ${r.list}`),
  'meaning in brackets, then a dash': each((r) => `* ${r.root} (${r.meaning}) – ${r.list}`),
  'meaning in quotation marks': each((r) => `${r.root} “${r.meaning}” ${r.list}`),
  'origin in brackets': each((r) => `${r.root} (Latin) – ${r.meaning}; ${r.list}`),
  'origin between dashes': each((r) => `${r.root} – Greek – ${r.meaning} – ${r.list}`),
  sentences: each((r) => `The root ${r.root} means "${r.meaning}," as in ${r.words.join(' and ')}.`),
  arrows: each((r) => `${r.root} -> ${r.meaning} -> ${r.list}`),
  'an inline label': each((r) => `${capital(r.root)}: ${capital(r.meaning)}. Examples: ${r.list}.`),
  'ex: as a label': each((r) => `${r.root} = ${r.meaning}\n   ex: ${r.list}`),
  'labelled blocks': each(
    (r) => `Root: ${r.root}\nOrigin: Latin\nMeaning: ${r.meaning}\nExamples: ${r.list}`,
    '\n\n',
  ),
  'labels on one line': each((r) => `Root: ${r.root}  Meaning: ${r.meaning}  Examples: ${r.list}`),
  'Markdown headings': each(
    (r) => `## ${r.root}\n**Meaning:** ${r.meaning}\n**Examples:**\n- ${r.words.join('\n- ')}`,
    '\n\n',
  ),
  'Markdown bullets': each((r) => `- **${r.root}** — *${r.meaning}* (${r.list})`),
  'sub-bullets with definitions': each(
    (r) =>
      `${r.n}. ${r.root} – ${r.meaning}\n${r.words.map((word) => `   a. ${word}: some such thing`).join('\n')}`,
  ),
  'examples on a bare line below': each((r) => `${r.root} = ${r.meaning}\n${r.list}`),
  'three lines a root, no headings': each((r) => `${r.root}\n${r.meaning}\n${r.list}`),
  'one cell a line with blank lines': `Root\n\nMeaning\n\nExamples\n\n${each((r) => `${r.root}\n\n${r.meaning}\n\n${r.list}`, '\n\n')}`,
  'one cell a line, meaning first': `Meaning\nRoot\nOrigin\nExamples\n${each((r) => `${r.meaning}\n${r.root}\nLatin\n${r.list}`)}`,
  'one cell and one word a line': `Root\nMeaning\nExamples\n${each((r) => `${r.root}\n${r.meaning}\n${r.words.join('\n')}`)}`,
  'columns lined up with spaces': `Root           Meaning        Examples\n${each((r) => r.root.padEnd(15) + r.meaning.padEnd(15) + r.list)}`,
  'columns lined up with tabs': each(
    (r) =>
      `${r.root}${r.root.length < 8 ? '\t\t' : '\t'}${r.meaning}${r.meaning.length < 8 ? '\t\t' : '\t'}${r.list}`,
  ),
  'a table copied from a PDF': `Root Meaning Examples\n${each((r) => `${r.root} ${r.meaning} ${r.list}`)}`,
  'tabs with no headings, shuffled': each((r) => `${r.n}\t${r.list}\tLatin\t${r.root}\t${r.meaning}`),
  'a column for each example': `Stem\tDefinition\tExample 1\tExample 2\tExample 3\n${each((r) => [r.root, r.meaning, ...r.words].join('\t'))}`,
  'columns that do not matter': `#\tWord Part\tWhat it means\tSample words\tSentence\tNotes\n${each((r) => `${r.n}\t${r.root}\t${r.meaning}\t${r.list}\tWe like it.\thard`)}`,
  'a row for each word': `Word,Root,Meaning\n${each((r) => r.words.map((word) => `${word},${r.root},"${r.meaning}"`).join('\n'))}`,
  'merged cells': `Root\tMeaning\tExample\n${each((r) => `${r.root}\t${r.meaning}\t${r.words.join('\n\t\t')}`)}`,
  'CSV typed with no quotation marks': each((r) => `${r.root}, ${r.meaning}, ${r.list}`),
  'the same under headings': `root,meaning,examples\n${each((r) => `${r.root},${r.meaning},${r.list}`)}`,
  'CSV with a space after each comma': each((r) => `"${r.root}", "${r.meaning}", "${r.list}"`),
  'CSV with line breaks in cells': each((r) => `${r.root},"${r.meaning}","${r.words.join('\n')}"`),
  semicolons: each((r) => `${r.root}; ${r.meaning}; ${r.list}`),
  pipes: each((r) => `${r.root} | ${r.meaning} | ${r.list}`),
  'a table on its side': `Root\t${each((r) => r.root, '\t')}\nMeaning\t${each((r) => r.meaning, '\t')}\nExamples\t${each((r) => r.list, '\t')}`,
  'Quizlet with examples in the definition': each((r) => `${r.root}\t${r.meaning} (${r.list})`),
  'Anki with deck and note type': `#separator:tab\n#notetype column:1\n#deck column:2\n${each((r) => `Basic\tRoots\t${r.root}\t<div>${r.meaning}</div><div><i>${r.list}</i></div>`)}`,
  'a web page': `<html><style>td { color: red }</style><table>${each((r) => `<tr>\n<td><p>${r.root}</p></td><td>${r.meaning}</td><td>${r.words.join('<br>')}</td></tr>`)}</table></html>`,
  'meaning first': each((r) => `${r.meaning} – ${r.root} – ${r.list}`),
  'wrapped JSON': JSON.stringify({
    title: 'Week 1',
    author: 'me',
    roots: ROOTS.map((r) => ({
      id: r.n,
      forms: r.root.split('/'),
      definition: r.meaning,
      exampleWords: r.words.map((word) => ({ word, definition: 'a thing' })),
    })),
  }),
  'JSON keyed by root': JSON.stringify(
    Object.fromEntries(ROOTS.map((r) => [r.root, { meaning: r.meaning, words: r.words }])),
  ),
  'JSON rows': JSON.stringify(ROOTS.map((r) => [r.root, r.meaning, r.words])),
  'JSON lines': each((r) => JSON.stringify({ Root: r.root, Meaning: r.meaning, Examples: r.list })),
};

const WITHOUT_WORDS = {
  'hyphens with no spaces': each((r) => `${r.root}-${r.meaning}`),
  'a hyphen and a space': each((r) => `${r.root}- ${r.meaning}`),
  'hyphened roots and a dash': each((r) => `-${r.root}- - ${r.meaning}`),
  'only a space': each((r) => `${r.root} ${r.meaning}`),
  means: each((r) => `${r.root.toUpperCase()} means ${r.meaning}`),
  brackets: each((r) => `☐ ${r.root} (${r.meaning})`),
  'dot leaders': each((r) => `${r.root} .......... ${r.meaning}`),
  'numbers and tabs': each((r) => `${r.n}.\t${r.root}\t${r.meaning}`),
  'lines in turn': each((r) => `${r.root}\n${r.meaning}`),
  'cards with a blank line between': each((r) => `${r.root}\n${r.meaning}`, '\n\n'),
  'Quizlet with commas': each((r) => `${r.root},${r.meaning}`),
  'Quizlet with tabs and semicolons': each((r) => `${r.root}\t${r.meaning}`, ';'),
  'Quizlet with commas and semicolons': each((r) => `${r.root},${r.meaning}`, ';'),
  'all on one line': each((r) => `${r.root} = ${r.meaning}`, '; '),
  'numbers run together': each((r) => `${r.n}. ${r.root} – ${r.meaning}`, ' '),
  'term and definition': `Term\tDefinition\n${each((r) => `${r.root}\t${r.meaning}`)}`,
  'word and meaning': `Word,Meaning\n${each((r) => `${r.root},"${r.meaning}"`)}`,
  'meaning first, with tabs': each((r) => `${r.meaning}\t${r.root}`),
  'meaning first, with equals': each((r) => `${r.meaning} = ${r.root}`),
  'two lists side by side': `Root\tMeaning\tRoot\tMeaning\n${pairs((a, b) => `${a.root}\t${a.meaning}\t${b.root}\t${b.meaning}`)}`,
  'the same with no headings': pairs((a, b) => `${a.root}\t${a.meaning}\t${b.root}\t${b.meaning}`),
  'two columns of lines': pairs((a, b) => `${a.root} = ${a.meaning}\t${b.root} = ${b.meaning}`),
  'a separator of its own on each line': each(
    (r) => `${r.root}${[' - ', ': ', '=', '\t', ' – '][r.n % 5]}${r.meaning}`,
  ),
  'a JSON map': JSON.stringify(Object.fromEntries(ROOTS.map((r) => [r.root, r.meaning]))),
};

const BARE = {
  lines: each((r) => r.root),
  'numbered lines': each((r) => `${r.n}. ${capital(r.root)}`),
  commas: each((r) => r.root, ', '),
  'a grid': pairs((a, b) => `${a.root}\t${b.root}`),
  'a JSON list': JSON.stringify(ROOTS.map((r) => r.root)),
};

const handout = (list) =>
  `Ms. Okafor, Room 12\nName: ________\nVocabulary\nWeek 3: Greek and Latin Roots\nDirections: Learn each root, then use it in a sentence.\n\n${list}\n\nQuiz: Friday\nPost this on your fridge at home.\nPage 1`;

describe.each([
  ['with examples', WITH_WORDS, (r) => `${r.root}=${r.meaning}=${r.words.join()}`],
  ['with meanings', WITHOUT_WORDS, (r) => `${r.root}=${r.meaning}=`],
  ['of bare roots', BARE, (r) => `${r.root}==`],
])('a list %s', (_kind, layouts, expected) => {
  test.each(Object.entries(layouts))('%s', (_name, text) => {
    expect(brief(text)).toEqual(ROOTS.map(expected));
  });

  test.each(Object.entries(layouts).filter(([name]) => !/JSON|web page|Anki/.test(name)))(
    '%s, in a handout',
    (_name, text) => {
      expect(brief(handout(text).replaceAll('\n', '\r\n'))).toEqual(ROOTS.map(expected));
    },
  );
});

test.each([
  ['aud = hear', ['aud=hear=']],
  ['chron', ['chron==']],
  ['xyl: wood\nornith: bird', ['xyl=wood=', 'ornith=bird=']],
  ['in-, im-, il-, ir- = not', ['in/im/il/ir=not=']],
  ['ex/e = out\na/an = not\nchron/os = time', ['ex/e=out=', 'a/an=not=', 'chron/chronos=time=']],
  ['-able or -ible: can be done', ['able/ible=can be done=']],
  ['fer (lat): carry', ['fer/lat=carry=']],
  ['spec(t) - look\nscrib(script) - write', ['spec/spect=look=', 'scrib/script=write=']],
  ["'-struct\tbuild", ['struct=build=']],
  ['cent = 100\nmille = 1,000', ['cent=100=', 'mille=1,000=']],
  ['act – to act, to do\nform – form, shape', ['act=to act, to do=', 'form=form, shape=']],
  ['log\tword\nradic\troot\nonym\tname', ['log=word=', 'radic=root=', 'onym=name=']],
  ['aud: audio, audible\nport: import, export', ['aud==audio,audible', 'port==import,export']],
  ['man – hand – maintain, maneuver', ['man=hand=maintain,maneuver']],
  ['ped – foot – pedal, two-pedal, solar pedal', ['ped=foot=pedal,two-pedal,solar pedal']],
  ['scrib, script\nvid, vis\nport', ['scrib/script==', 'vid/vis==', 'port==']],
  ['aud = hear\nomni\nport = carry', ['aud=hear=', 'omni==', 'port=carry=']],
  ['aud = hear (audio)\naud = hear (audit)', ['aud=hear=audio,audit']],
  ['ﬁn\u00a0–\u00a0end\u200b', ['fin=end=']],
  ['aud,"hear\nport,carry\nvis,see', ['aud=hear=', 'port=carry=', 'vis=see=']],
  ['sep=;\nRoot;Meaning;;\naud;hear;;\n;;;checked', ['aud=hear=']],
  ['Here it is:\n```json\n[{"root": "aud", "meaning": "hear"}]\n```', ['aud=hear=']],
  ['aud = hear, dict = say, tell, bio = life', ['aud=hear=', 'dict=say, tell=', 'bio=life=']],
  [
    'Week 1: aud, dict, port\nWeek 2: bio, geo, graph',
    ['aud==', 'dict==', 'port==', 'bio==', 'geo==', 'graph=='],
  ],
  ['aud\tLatin audire\thear\nbio\tGreek bios\tlife', ['aud=hear=', 'bio=life=']],
  ['Roots\nMeanings\naud\nport\ndict\nhear\ncarry\nsay', ['aud=hear=', 'port=carry=', 'dict=say=']],
  ['test = witness\nport = carry\nTest: Friday', ['test=witness=', 'port=carry=']],
  [
    'Hi Jan,\nvac - empty\nrupt - break\nmar - sea\nvis - see\nMaria\nSent from my phone',
    ['vac=empty=', 'rupt=break=', 'mar=sea=', 'vis=see='],
  ],
  [
    '1.aud-to hear-audio,audible\n2.port-to carry-import',
    ['aud=to hear=audio,audible', 'port=to carry=import'],
  ],
  [
    'AUD (HEAR)\nAudible: able to be heard\nPORT (CARRY)\nExport: to carry out',
    ['aud=hear=audible', 'port=carry=export'],
  ],
  [
    'port – to carry something from one place\nto another\nExamples: import, export, trans-\nport\nvis – to see',
    ['port=to carry something from one place to another=import,export,transport', 'vis=to see='],
  ],
  [
    `${'We will talk about all of this in class.\n'.repeat(400)}hear\taud\ncarry\tport`,
    ['aud=hear=', 'port=carry='],
  ],
  [
    'Root,Meaning,Example,Definition\ntele,a long way off from us,telescope,a tube\nbio,life,biology,life science',
    ['tele=a long way off from us=telescope', 'bio=life=biology'],
  ],
  ['aud = 听见\nbio = 生命', ['aud=听见=', 'bio=生命=']],
  ['mot/mob,move\nnov,new', ['mot/mob=move=', 'nov=new=']],
  [
    'son (sound)\nmeter (measure)\nport (carry)\nbio (life)\ngeo (earth)\nclar (clear)',
    ['son=sound=', 'meter=measure=', 'port=carry=', 'bio=life=', 'geo=earth=', 'clar=clear='],
  ],
  ['ann (enn)\nflex (flect)\nport', ['ann/enn==', 'flex/flect==', 'port==']],
  ['radi - ray, beam (radiology)', ['radi=ray, beam=radiology']],
  ['in/im = in, into\ngrand = great', ['in/im=in, into=', 'grand=great=']],
  ['aud = hear </script>', ['aud=hear </script>=']],
])('odd list %#', (text, expected) => {
  expect(brief(text)).toEqual(expected);
});

test.each([
  'milk\neggs\nbread\napples',
  'Ava\nLiam\nNoah\nEmma\nOlivia',
  'Name,Score\nAva,90\nLiam,85\nNoah,77',
  'To: Families\nFrom: Room 12\nSubject: Field trip\n\nWe leave at nine, so please be on time.\nLunch: bring your own\nSee you then, and thank you.',
  'Monday: math\nTuesday: art\nWednesday: gym',
  'Root,Meaning,Examples',
  '"Word root","Meaning(s)"',
  'Flour: 2 cups\nSugar: 1 cup\nEggs: three',
  '1,2,3\n4,5,6',
  '{"name":"app","version":"1.0.0"}',
])('%j is no list of roots', (text) => {
  expect(() => readListText(text)).toThrow(/No list of roots/);
});
