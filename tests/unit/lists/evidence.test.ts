import { expect, test } from 'vitest';
import { withAddition } from '../../../src/teacher/lists/addition';
import { assignmentOf, draftPart, EMPTY_DRAFT } from '../../../src/teacher/lists/draft';
import { marksOf } from '../../../src/teacher/lists/marked-source';
import { readListText } from '../../../src/words/lists/read-list';
import { brief, warnings } from './readings';

function pasted(...texts) {
  return texts.reduce((draft, text) => {
    const reading = readListText(text);
    return withAddition(draft, { ...reading, parts: reading.parts.map(draftPart) });
  }, EMPTY_DRAFT);
}

test.each([
  'aqua=water terr=earth astr=star',
  'aqua water terr earth astr star',
  'aqua - water terr - earth astr - star',
])('the bank cuts %j into its parts', (text) => {
  const reading = readListText(text);
  expect([...brief(reading), ...warnings(reading)]).toEqual(['aqua=water=', 'terr=earth=', 'astr=star=']);
});

test.each([
  'scombr: mackerel\nphleb: vein\nxiph: sword',
  'Xyl - wood\nOrnith - bird\nHelminth - worm\nMyrmec - ant',
  'Root\tMeaning\nonych\tnail\nsial\tsaliva',
])('a clean list of rare parts has no warning: %j', (text) =>
  expect(warnings(readListText(text))).toEqual([]),
);

test('an entry with nothing to vouch for it stays out of the assignment', () => {
  const draft = pasted('aud = hear\nbio = life\nport: what we did on our trip to the coast\ngeo = earth');
  expect(draft.parts.map(({ doubt }) => Boolean(doubt))).toEqual([false, false, true, false]);
  expect(assignmentOf(draft).parts).toHaveLength(3);
});

test.each([
  'Do not forget terr (earth) either.',
  'Examples: transport (trans = across)',
  'and xyl = wood too, Kim says',
])('a part in %j is read or named', (line) => {
  const { parts, doubts } = readListText(`aud = hear\nport = carry\n${line}\nbio = life`);
  expect(parts.length > 3 || doubts.join().includes(line)).toBe(true);
});

test.each([
  'Porter 90\nDavis 85\nChen 70',
  'Davis 85',
  'Porter, Al\t9/10\nDavis, Bo\t7/10',
  'Porter - A\nDavis - B+\nWard - absent',
  'Name\tScore\tNotes\nWard, Ben\t90\tgood effort\nLong, Max\t80\tlate work',
  'Ward, Ben\t90\tgood effort\nLong, Al\t80\tlate work\nPorter, Cal\t70\tkeep going',
  'Porter: great\nDavis: needs work',
  'Student\tComment\nPorter\tcarries on\nDavis\tsees well',
])('the scores %j give no part and no word, alone or under a list', (scores) => {
  expect(brief(readListText(`port = carry\nvis = see\n${scores}`))).toEqual(['port=carry=', 'vis=see=']);
  expect(() => readListText(scores)).toThrow(/No list of roots/);
});

test.each([
  ['ven (Latin venire, to come): convention', 'ven=to come=convention'],
  ['ann = year  ex) annual', 'ann=year=annual'],
  ['liter = letter (L) literature', 'liter=letter=literature'],
  ['The root nom means name and appears in words such as nominate.', 'nom=name=nominate'],
  ['cre . . . . grow . . . . increase', 'cre=grow=increase'],
  ['Root\tMeaning\nped\t\nAnswer key\nRoot\tMeaning\nped\tfoot', 'ped=foot='],
  ['port = carry – export\n(export / exportar)', 'port=carry=export'],
  ['pod: foot\nThink: tripod', 'pod=foot=tripod'],
  ['Prefix\tBase word\tNew word\tPrefix meaning\npre\tview\tpreview\tbefore', 'pre=before=preview'],
])('%j is cut where the bank agrees', (text, expected) => {
  const reading = readListText(text);
  expect([...brief(reading), ...warnings(reading)]).toEqual([expected]);
});

test.each([
  'Examples: reverse\nRoot: vers\nMeaning: turn\nExamples: distort\nRoot: tort\nMeaning: twist\nExamples: reflect\nRoot: flect\nMeaning: bend',
  'gen\nClick to flip\nbirth\nmort\nClick to flip\ndeath\nvit\nClick to flip\nlife',
  'aud = hear\nbio = life\nWe also have port carry and more',
])('%j is not misread in silence', (text) => expect(warnings(readListText(text))).not.toEqual([]));

test.each([
  ['bell\n-war\npac\n-peace\nxiph\n-sword', 'bell=war= pac=peace= xiph=sword='],
  ['ante-\n-before\n-less\n-without\n-ful\n-full of', 'ante=before= less=without= ful=full of='],
  ['aud\n-able\nport\n-less', 'aud== able== port== less=='],
])('the bank says whether the hyphens of %j mark meanings or suffixes', (text, expected) => {
  expect(brief(readListText(text)).join(' ')).toBe(expected);
});

test('a meaning may be a word that heads a column of students', () => {
  expect(brief(readListText('Onym\tName\nUltim\tLast\nPort\tCarry'))).toHaveLength(3);
});

test('numbers may still be meanings', () => {
  expect(brief(readListText('Uni\t1\nBi\t2\nTri\t3\nCent\t100'))).toEqual([
    'uni=1=',
    'bi=2=',
    'tri=3=',
    'cent=100=',
  ]);
});

test.each([
  ['a meaning', ['aud = heer\nbio = life', 'aud = hear\nbio = life'], 'aud=hear= bio=life='],
  ['one line', ['aud = heer (audio)\nbio = life', 'aud = hear'], 'aud=hear=audio bio=life='],
  [
    'a word',
    ['aud = hear (audoi)\nbio = life', 'aud = hear (audio)\nbio = life'],
    'aud=hear=audio bio=life=',
  ],
  [
    'a spelling',
    ['auf = hear\nbio = life\ngeo = earth', 'aud = hear\nbio = life\ngeo = earth'],
    'aud=hear= bio=life= geo=earth=',
  ],
  ['a sense', ['ped = child\nbio = life', 'ped = foot\nbio = life'], 'ped=foot= bio=life='],
  ['nothing, for a namesake', ['sol = sun\nbio = life', 'sol = alone'], 'sol=sun= bio=life= sol=alone='],
  ['nothing, for bare parts', ['aud = hear\nbio = life', 'aud\nbio'], 'aud=hear= bio=life='],
])('a second paste corrects %s', (_what, texts, expected) => {
  expect(brief(pasted(...texts)).join(' ')).toBe(expected);
});

test('marks fall on what was read, and on nothing else', () => {
  const text = 'phot(o) Greek: light (PHOTO-graph)';
  const marks = marksOf(text, readListText('phot(o) = light (photograph)').parts[0]);
  expect(marks.map((mark) => mark[0] ?? '.').join('')).toBe('pppppp.........mmmmm..eeeeeeeeeee.');
});
