// A teacher's desk on a device of its own, worked as her screens work it.
import { afterEach, beforeEach, vi } from 'vitest';
import { hashText } from '../../../src/core/hash';
import { answersOf, codeOf, LINK_1 } from '../assignments/samples';
import { exportFile, importFile, openArcade, withDatabase } from '../records/device';

/** Each reading is later than the last, as it is between a person's clicks. */
export const clock = { now: 0, set: (day) => (clock.now = new Date(`${day}T12:00`).getTime()) };
beforeEach(() => {
  clock.set('2027-01-20');
  vi.spyOn(Date, 'now').mockImplementation(() => ++clock.now);
});
afterEach(() => vi.restoreAllMocks());

export const emailOf = (name) => `${name.split(' ').at(-1).toLowerCase()}@x.example`;
export const listed = (...names) => names.map((name) => ({ name, email: emailOf(name) }));
export const unmailed = (...names) => names.map((name) => ({ name, email: '' }));

/** A finished Check of eight questions, with so many `right`. */
export function checkOf(assignmentId, nickname, right, change = {}) {
  const marks = '1'.repeat(right).padEnd(8, '0').match(/../g).join(' ');
  const progress = { check: { done: 8, total: 8 } };
  const runTag = hashText(`${nickname} ${right} ${change.playerTag}`);
  return codeOf({
    assignmentId,
    nickname,
    runTag,
    progress,
    pace: 'standard',
    tallies: new Map(),
    answers: answersOf(marks),
    ...change,
  });
}

const PARTS = ['port', 'dict', 'aud', 'bio'].map((bankId) => ({
  bankId,
  forms: [],
  meaning: '',
  words: [],
  struck: [],
}));
export const assignmentOf = (title, change) => ({
  ...LINK_1.assignment,
  title,
  steps: ['check'],
  pace: 'standard',
  parts: PARTS,
  ...change,
});

async function openDesk() {
  const arcade = await openArcade();
  const desk = {
    ...(await import('../../../src/teacher/kinds')),
    ...(await import('../../../src/teacher/store/shelf')),
    ...(await import('../../../src/teacher/store/use-book')),
    ...(await import('../../../src/teacher/store/decisions')),
    ...(await import('../../../src/teacher/store/submissions')),
    ...(await import('../../../src/teacher/store/erase')),
    ...(await import('../../../src/teacher/store/topics')),
    ...(await import('../../../src/teacher/roster/roster')),
    ...(await import('../../../src/teacher/inbox/collect')),
    ...(await import('../../../src/teacher/inbox/scan/file-scan')),
    ...(await import('../../../src/teacher/inbox/jobs')),
    ...(await import('../../../src/teacher/lists/stored-draft')),
    ...(await import('../../../src/teacher/lists/use-draft')),
    ...(await import('../../../src/teacher/gradebook/book-csv')),
    ...(await import('../../../src/teacher/gradebook/wording')),
  };
  const group = async (name) => (await desk.readPeople()).classes.find((one) => one.name === name);
  const student = async (name) => (await desk.readPeople()).students.find((one) => one.name === name);
  const saved = async (id) => (await desk.readShelf()).find((one) => one.id === id);
  async function book(name) {
    const { id } = await group(name);
    const whole = await desk.readBook({ classId: id });
    return whole.ofClass(whole.classOf(id));
  }
  return {
    ...desk,
    arcade,
    group,
    student,
    book,
    backup: (hasClasses = true) => exportFile(arcade, hasClasses, desk.KINDS),
    take: (file) => importFile(arcade, file, desk.KINDS),
    paste: (rows, hereId = 'a class') =>
      desk.collect({ text: [rows].flat().join('\n') }, (job, ...inputs) => desk[job](...inputs), hereId),
    async set(title, change, { audience, isBefore } = {}) {
      const [id] = await desk.saveAssignments([{ assignment: assignmentOf(title, change), audience }]);
      if (isBefore !== undefined) await desk.decide(await saved(id), { isBefore });
      return id;
    },
    saved,
    questions: async () => (await desk.readBook({})).questions,
    async results(id) {
      return (await desk.readBook({ assignmentId: id })).ofAssignment(id);
    },
    async move(name, from, to) {
      const { classes, students } = await desk.readPeople();
      const [one, ...both] = [
        students.find((other) => other.name === name),
        ...[from, to].map((own) => classes.find((other) => other.name === own)),
      ];
      await desk.changeStudent(one, { enrollments: desk.enrolling(one, desk.moving(one, ...both)) });
    },
    /** Takes a newer roster, and all that its preview suggests. */
    async update(name, roster) {
      const people = await desk.readPeople();
      const own = people.classes.find((one) => one.name === name);
      const change = desk.changeOf(people, own, roster);
      await desk.applyRoster(
        own,
        [...change.known, ...change.alike],
        change.fresh,
        roster.length > 1 ? change.unlisted : [],
      );
      return change;
    },
    /** Each student, with his grades and then his average. */
    grades: async (name) =>
      (await book(name)).rows.map(({ student: { label }, cells, average }) =>
        [
          label,
          ...cells.map(({ grade }) => desk.rounded(grade) ?? '-'),
          '=',
          desk.rounded(average) ?? '-',
        ].join(' '),
      ),
    async stored() {
      arcade.focus();
      return JSON.stringify(
        await withDatabase((database) =>
          Promise.all(['entries', 'saves', 'setAside'].map((name) => database.getAll(name))),
        ),
      );
    },
  };
}

const desks = {};

/** Loading the desk is slow, so each device is emptied and used again. */
export async function emptyDesk(device = 'school') {
  const desk = (desks[device] ??= await openDesk());
  desk.arcade.focus();
  await withDatabase((database) => Promise.all(['entries', 'saves'].map((name) => database.clear(name))));
  await desk.take(await desk.backup());
  return desk;
}
