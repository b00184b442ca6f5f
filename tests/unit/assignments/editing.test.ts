import * as v from 'valibot';
import { expect, test, vi } from 'vitest';
import { idOfCode, writeCode } from '../../../src/assignments/link';
import { openAssignment } from '../../../src/assignments/open-assignment';
import { assignmentOf, draftOf, draftPart, editedAssignment } from '../../../src/teacher/lists/draft';
import { DraftSchema } from '../../../src/teacher/lists/draft-schema';
import { bank } from '../../../src/words/bank/bank';
import { expected, LINK_1 } from './samples';

function edit(code, change, made) {
  const original = openAssignment(bank, code);
  const draft = draftOf(original, made);
  return editedAssignment(original, assignmentOf({ ...draft, ...change(draft) }, original));
}

// Its "xyl" was the teacher's own, and is now in the bank.
test.each([
  ['its link', undefined],
  ['its list', v.parse(DraftSchema, expected('desk-v1')[`teacher/draft/${LINK_1.id}`])],
])(
  'a first-release assignment, edited from %s, keeps its id with a due date but not with a new title',
  (_from, made) => {
    const dated = edit(LINK_1.code, () => ({ due: '2027-01-15' }), made);
    expect([idOfCode(writeCode(dated)), dated.due]).toEqual([LINK_1.id, '2027-01-15']);
    expect(idOfCode(writeCode(edit(LINK_1.code, () => ({ title: 'Next' }), made)))).not.toBe(LINK_1.id);
  },
);

test('an after check follows its before until they share no part', () => {
  const after = writeCode({ ...LINK_1.assignment, steps: ['check'], follows: LINK_1.id });
  expect(edit(after, () => ({ title: 'Later' })).follows).toBe(LINK_1.id);
  expect(edit(after, ({ parts }) => ({ parts: parts.slice(1) })).follows).toBe(LINK_1.id);
  expect(edit(after, () => ({ parts: [draftPart({ forms: ['naut'] })] })).follows).toBe('');
});

test('an untitled list is named by its day, and keeps that name and its id when its terms change later', () => {
  const untitled = { ...draftOf(openAssignment(bank, LINK_1.code)), title: '' };
  vi.setSystemTime('2027-01-08T12:00');
  const code = writeCode(assignmentOf(untitled));
  vi.useRealTimers();
  const dated = edit(code, () => ({ due: '2027-01-15' }), untitled);
  expect([dated.title, idOfCode(writeCode(dated))]).toEqual(['Word parts, Jan 8', idOfCode(code)]);
});
