import { writeCode } from '../../src/assignments/link';
import { NO_TERMS } from '../../src/assignments/types';
import { hashText } from '../../src/core/hash';
import { importBackup } from '../browser/support/records';
import { test } from '../browser/support/test';
import { answersOf, codeOf, tally } from '../unit/assignments/samples';
import { timeScreen } from './stored-games';
import { quantile, reportRatio } from './table';

const [CLASSES, STUDENTS, WEEKS] = [5, 30, 36];
const ROUNDS = 9;
const PARTS = 'port dict aud bio graph tele un ful spect struct tract ject rupt phon geo re'.split(' ');
const SCREENS = {
  'The desk': ['#/teacher', '.desk-shelf li', 12],
  Classes: ['#/teacher/classes', '.classes-list li', CLASSES],
  'A book': ['#/teacher/classes/class0', '.book tbody tr', STUDENTS],
};

const wordOf = (seed) =>
  hashText(seed)
    .toString(26)
    .replace(/\d/g, (digit) => 'qrstuvwxyz'[digit]);

/** A year's own classes and assignments, each turned in by everyone through a form. It is in the released form, which any build imports. */
function backupOf(year) {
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
  const students = Array.from({ length: CLASSES * STUDENTS }, (_, place) => {
    const number = year * CLASSES * STUDENTS + place;
    const [id, classId, nickname] = [
      `student${number}`,
      `class${Math.floor(number / STUDENTS)}`,
      wordOf(`${place % 100}`),
    ];
    const [name, email] = [`${nickname} ${wordOf(id)}`, `${id}@school.example`];
    if (place % STUDENTS === 0) add('classes', classId, { name: dated(classId) });
    add('pupils', id, {
      name: dated(name),
      email: dated(email),
      classId: dated(classId),
      order: dated(place),
      classIds: [classId],
    });
    return { id, name, email, nickname };
  });
  for (let week = 0; week < WEEKS; week++) {
    const parts = PARTS.slice(week % 8, (week % 8) + 8).map((bankId) => ({
      bankId,
      forms: [],
      meaning: '',
      words: [],
      struck: [],
    }));
    const [title, date] = [`Year ${year}, week ${week}`, year * WEEKS + week];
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
    add('shelf', assignmentId, { code: link, title, date, issued: date });
    for (const { id, name, email, nickname } of students) {
      const code = codeOf({
        nickname,
        assignmentId,
        playerTag: hashText(id),
        runTag: hashText(id + title),
        progress: { rain: { done: 8, total: 8 }, check: { done: 16, total: 16 } },
        tallies: new Map(parts.map((_, place) => [place, tally(10, place, 2)])),
        answers: answersOf('11 10 11 11 00 11 01 11'),
      });
      add(`codes/${assignmentId}`, `${id}-${week}`, { code, line: 1, isNewer: false });
      add(`senders/${assignmentId}`, `${id}-${week}`, {
        lines: [`1/15/2027 9:14:03\t${email}\t${name}`],
        days: ['2027-01-15'],
      });
    }
  }
  return entries;
}

test('the desk with ten years’ codes', async ({ browser, site }) => {
  test.setTimeout(900_000);
  const contexts = [];
  for (const years of [1, 10]) {
    const context = await browser.newContext({ serviceWorkers: 'block' });
    const page = await context.newPage();
    page.setDefaultTimeout(300_000);
    const entries = Array.from({ length: years }, (_, year) => backupOf(year)).flat();
    const players = [{ id: 'teacher', name: '', picture: '🐸', date: 0 }];
    const backup = {
      format: 'rainy-day-arcade-backup',
      version: 2,
      playerId: 'teacher',
      players,
      results: [],
      saves: [],
      entries,
    };
    await importBackup(page, Buffer.from(JSON.stringify(backup)), site.url);
    await page.close();
    contexts.push(context);
  }
  for (const [screen, sign] of Object.entries(SCREENS)) {
    const times = [[], []];
    for (let round = 0; round < ROUNDS; round++)
      for (const [place, context] of contexts.entries())
        times[place].push(await timeScreen(context, site.url, sign));
    const [small, large] = times.map((own) => quantile(own, 0.5));
    reportRatio(`${screen} with ten years’ codes (54,000), against one year’s`, large, small, 2);
  }
  await Promise.all(contexts.map((context) => context.close()));
});
