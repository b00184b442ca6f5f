import { expect, test } from 'vitest';
import { writeCode } from '../../../src/assignments/link';
import { withAddition } from '../../../src/teacher/lists/addition';
import { assignmentOf, draftPart, EMPTY_DRAFT } from '../../../src/teacher/lists/draft';
import { draftOfWeek, dueDays, sectionWeeks, unitWeeks } from '../../../src/teacher/lists/term/weeks';
import { bank } from '../../../src/words/bank/bank';

const weekOf = (weeks, place, mixes = true) => assignmentOf(draftOfWeek(EMPTY_DRAFT, weeks, place, mixes));
const idsOf = ({ parts }) => parts.map(({ bankId }) => bankId);

test('each unit has its own parts and two of the units before it, the same each time', () => {
  const weeks = unitWeeks();
  for (const [place, { number, parts }] of bank.units.entries()) {
    const ids = idsOf(weekOf(weeks, place));
    expect(ids.slice(0, parts.length)).toEqual(parts);
    const earlier = ids.slice(parts.length).map((id) => bank.parts.get(id).unit < number);
    expect(earlier).toEqual(place === 0 ? [] : [true, true]);
  }
  expect(writeCode(weekOf(unitWeeks(), 4))).toBe(writeCode(weekOf(weeks, 4)));
  expect(idsOf(weekOf(weeks, 4, false))).toEqual(bank.units[4].parts);
});

test('a section never takes in a part twice, nor one that cannot be played', () => {
  const listed = [
    ['aud', 'hear', 'Week 1', 'Week 2'],
    ['port', 'carry', 'Week 1'],
    ['zyx', 'wood', 'Week 1'],
    ['bio', 'life', 'Week 2'],
    ['zyq', 'stone', 'Week 3'],
  ];
  const parts = listed.map(([form, meaning, ...sections]) => draftPart({ forms: [form], meaning, sections }));
  const weeks = sectionWeeks(withAddition(EMPTY_DRAFT, { parts, notes: [], doubts: [] }));
  const bankForms = (place) => idsOf(weekOf(weeks, place)).map((id) => bank.parts.get(id).forms[0]);
  expect([0, 1, 2].map(bankForms)).toEqual([['aud', 'port'], ['aud', 'bio', 'port'], []]);
});

test('weeks are due on Fridays, through a clock change, until she moves one', () => {
  const from = (day, moved = {}) => dueDays(3, moved, new Date(`${day}T23:30`).getTime());
  expect(from('2027-03-11')).toEqual(['2027-03-12', '2027-03-19', '2027-03-26']);
  expect(from('2027-03-12')[0]).toBe('2027-03-19');
  expect(from('2027-03-11', { 1: '2027-03-25' })).toEqual(['2027-03-12', '2027-03-25', '2027-04-01']);
});
