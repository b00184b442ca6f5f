import { writeCode } from '../../src/assignments/link';
import { NO_TERMS } from '../../src/assignments/types';
import { importBackup } from '../browser/support/records';
import { test } from '../browser/support/test';
import { answersOf, codeOf, tally } from '../unit/assignments/samples';
import { timeScreen } from './stored-games';
import { quantile, reportRatio } from './table';

const STUDENTS = 40;
const LEVELS = 9;
const PARTS = 'port dict aud bio graph tele un ful spect struct tract ject rupt phon geo re'.split(' ');

/** A desk on which every student has turned in every assignment of eight parts, through a form. */
function backupOf(classCount, assignmentCount) {
  const entries = [];
  const add = (topic, id, data) =>
    entries.push({
      playerId: '',
      topic: `teacher/${topic}`,
      id,
      data: { version: 2, ...data },
      date: 1,
      order: entries.length,
    });
  const dated = (value) => ({ value, date: 1 });
  const students = Array.from({ length: classCount * STUDENTS }, (_, n) => ({
    id: `student${n}`,
    classId: `class${Math.floor(n / STUDENTS)}`,
    name: `Student Number${n}`,
  }));
  students.forEach(({ id, classId, name }, n) => {
    if (n % STUDENTS === 0) add('classes', classId, { name: dated(classId) });
    add('students', id, {
      name: dated(name),
      email: dated(''),
      classId: dated(classId),
      order: dated(n),
      classIds: [classId],
    });
    add('matches', id, { pupilId: id, emails: [], names: [], nickname: id, date: 0 });
  });
  for (let week = 0; week < assignmentCount; week++) {
    const parts = PARTS.slice(week % 8, (week % 8) + 8).map((bankId) => ({
      bankId,
      forms: [],
      meaning: '',
      words: [],
      struck: [],
    }));
    const title = `Week ${week}`;
    const link = writeCode({
      ...NO_TERMS,
      title,
      steps: ['rain', 'check'],
      levels: 8,
      pace: 'standard',
      parts,
      follows: '',
    });
    const assignmentId = link.slice(-7);
    add('shelf', assignmentId, { code: link, title, date: week, issued: week });
    for (const { id, classId, name } of students) {
      const code = codeOf({
        nickname: id,
        assignmentId,
        progress: { rain: { done: 8, total: 8 }, check: { done: 16, total: 16 } },
        tallies: new Map(parts.map((_, place) => [place, tally(10, place, 2)])),
        answers: answersOf('11 10 11 11 00 11 01 11'),
      });
      const [rowId, days] = [`${id}-${week}`, ['2027-01-15']];
      add(`codes/${assignmentId}`, rowId, { code, line: 1, isNewer: false });
      add(`senders/${assignmentId}`, rowId, { lines: [`1/15/2027 9:14:03\t${name}`], days });
      add(`marks/${assignmentId}/${classId}`, rowId, { pupilId: id, code, days, via: '' });
    }
  }
  const players = [{ id: 'teacher', name: '', picture: '🐸', date: 0 }];
  const backup = {
    format: 'rainy-day-arcade-backup',
    version: 2,
    playerId: 'teacher',
    players,
    departures: [],
    results: [],
    saves: [],
    entries,
  };
  return Buffer.from(JSON.stringify(backup));
}

test('the grade book', async ({ browser, site }) => {
  const desks = [];
  for (const backup of [backupOf(1, 4), backupOf(6, 40)]) {
    const context = await browser.newContext({ serviceWorkers: 'block' });
    const page = await context.newPage();
    page.setDefaultTimeout(120_000);
    await importBackup(page, backup, site.url);
    await page.close();
    desks.push({ context, times: [] });
  }
  for (let round = 0; round < LEVELS; round++)
    for (const { context, times } of desks)
      times.push(
        await timeScreen(context, site.url, ['#/teacher/classes/class0', '.book tbody tr', STUDENTS]),
      );
  const [small, large] = desks.map(({ times }) => quantile(times, 0.5));
  await Promise.all(desks.map(({ context }) => context.close()));
  reportRatio('The grade book with 6 classes and 40 assignments, against 1 and 4', large, small, 2);
});
