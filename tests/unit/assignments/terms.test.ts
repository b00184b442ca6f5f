import { expect, test } from 'vitest';
import { describeDue } from '../../../src/assignments/due';
import { formProblem } from '../../../src/assignments/form-address';
import { idOfCode, writeCode } from '../../../src/assignments/link';
import { openAssignment } from '../../../src/assignments/open-assignment';
import { afterCheckOf } from '../../../src/teacher/handout/after-card';
import { isThisComputer, siteAddress } from '../../../src/teacher/site';
import { bank } from '../../../src/words/bank/bank';
import { checkOf } from '../../../src/words/questions/check';
import { LINK_1 } from './samples';

test('the students’ address is found in whatever she pastes', () => {
  for (const typed of [
    'school.example/arcade',
    ' https://school.example/arcade/index.html ',
    'https://school.example/arcade/?from=mail#/teacher',
  ])
    expect(siteAddress(typed), typed).toBe('https://school.example/arcade/');
  expect(siteAddress('http://192.168.1.20:4173')).toBe('http://192.168.1.20:4173/');
  for (const typed of [
    'arcade',
    'our school',
    'javascript:alert(1)',
    'file:///C:/arcade/',
    'me@school.example',
  ])
    expect(siteAddress(typed), typed).toBeUndefined();
  expect(
    ['http://localhost:4173/', 'http://127.0.0.1/', 'https://127.school.example/'].map(isThisComputer),
  ).toEqual([true, true, false]);
});

test('work is due until the end of its day, wherever the student is', () => {
  const at = (time) => describeDue('2027-03-14', new Date(time).getTime());
  expect(['2027-03-12T23:59', '2027-03-13T00:01', '2027-03-14T23:59', '2027-03-15T00:01'].map(at)).toEqual([
    'Due Sun, Mar 14',
    'Due tomorrow',
    'Due today',
    'Was due Sun, Mar 14',
  ]);
});

test('an after check asks other questions on the same parts, also of a long list', async () => {
  const parts = bank.roots
    .slice(0, 40)
    .map(({ id }) => ({ bankId: id, forms: [], meaning: '', words: [], struck: [] }));
  const before = openAssignment(
    bank,
    writeCode({ ...LINK_1.assignment, title: 'Unit 1 (before)', steps: ['check'], parts }),
  );
  const after = openAssignment(bank, writeCode(afterCheckOf(before)));
  expect(after.assignment).toMatchObject({ title: 'After: Unit 1', follows: idOfCode(before.code) });
  expect(after.lesson.studied).toEqual(before.lesson.studied);
  const checks = await Promise.all(
    [before, after].map(({ lesson }) => checkOf(lesson.studied, lesson.questions)),
  );
  const [first, second] = checks.map((check) =>
    check
      .filter(({ kind }) => kind !== 'typed')
      .map(({ ask, subject, options }) => `${ask} ${subject} ${[...options].sort()}`),
  );
  expect(second).toHaveLength(60);
  expect(second.filter((question) => first.includes(question)).length).toBeLessThan(6);
});

test.each([
  ['https://docs.google.com/forms/d/1a/edit', 'where you edit'],
  ['docs.google.com/forms/u/1/d/1a/edit?pli=1#responses', 'where you edit'],
  ['https://docs.google.com/a/school.example/forms/d/1a/prefill', 'where you edit'],
  ['https://forms.office.com/Pages/DesignPageV2.aspx?id=1', 'Collect responses'],
  ['https://docs.google.com/spreadsheets/d/1a/edit', 'a sheet'],
  ['http://forms.example/', 'https://'],
  ['https://docs.google.com/forms/d/e/1a/viewform?edit_requested=true&entry.7=CODE', /^$/],
  ['https://forms.example/edit', /^$/],
  [' ', /^$/],
])('what is wrong with %s as a form', (typed, problem) => expect(formProblem(typed)).toMatch(problem));
