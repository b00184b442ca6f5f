import { writeCode } from '../../../src/assignments/link';
import { NO_TERMS } from '../../../src/assignments/types';
import { answersOf, codeOf, tally } from '../../unit/assignments/samples';
import { button, paste, shelve } from './teacher';
import { expect } from './test';

const PARTS = 'port dict aud bio graph tele geo phon'.split(' ');
const STEPS = ['meet', 'rain', 'cards', 'tunnel', 'storm', 'check'];
const LINK = writeCode({
  ...NO_TERMS,
  title: 'Week 1',
  steps: STEPS,
  parts: PARTS.map((bankId) => ({ bankId, forms: [], meaning: '', words: [], struck: [] })),
  levels: 8,
  pace: 'standard',
  follows: '',
  hasSentences: true,
});

/** The code of a whole lesson of eight parts, with 12 of its 16 answers right. */
export function codeBy(nickname) {
  return codeOf({
    assignmentId: LINK.slice(-7),
    nickname,
    pace: 'standard',
    checkedAt: Date.UTC(2027, 0, 2),
    progress: Object.fromEntries(STEPS.map((step) => [step, { done: 8, total: 8 }])),
    tallies: new Map(PARTS.map((_, place) => [place, tally(10, place % 3, 2)])),
    answers: answersOf('11 11 11 11 11 11 00 00'),
  });
}

/** Leaves her at the book of a new class, with that lesson on her shelf. */
export async function openBook(page, names) {
  await shelve(page, LINK);
  await page.goto('#/teacher/classes');
  await expect(page.getByLabel('Paste your roster')).toBeVisible();
  await paste(page, ['Name', ...names].join('\n'));
  await page.getByLabel('Class name').fill('Period 1');
  await button(page, 'Make the class').click();
  await expect(button(page, 'Scan')).toBeVisible();
}
