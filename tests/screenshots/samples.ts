// Made-up progress, brought in as a user would bring it: a backup for the Journey, and a form's sheet for the book.
import { writeCode } from '../../src/assignments/link';
import { NO_TERMS } from '../../src/assignments/types';
import { nextInt, seedRandom } from '../../src/core/random';
import { importUnits } from '../browser/support/journey';
import { UNITS } from '../browser/support/steps';
import { button, shelve } from '../browser/support/teacher';
import { expect } from '../browser/support/test';
import { answersOf, codeOf } from '../unit/assignments/samples';

const finished = (total) => ({ done: total, total });

/** Four units mastered, and a fifth just finished. */
export const importSample = (page) => importUnits(page, [[1, 0], [1, 0], [1, 0], [1, 0], [0]]);

export async function openJourney(page) {
  await importSample(page);
  await page.goto('#/rain/journey');
  await page.getByRole('img', { name: 'You are here.' }).waitFor();
  await page.mouse.move(0, 0);
  await page.locator('.map-city').evaluate((city) => city.scrollBy(0, -110));
}

const STUDENTS = ['Ada', 'Ben', 'Cy', 'Dee', 'Eli', 'Fay', 'Gus', 'Hal'].map((name) => `${name} Sample`);
const DUE_DAYS = ['2027-01-15', '2027-01-22', '2027-01-29', '2027-02-05', '2027-02-12', '2027-02-19'];

/** By student and week. */
const UNUSUAL = {
  'Ben Sample 2': { sent: '2027-01-25' },
  'Cy Sample 4': null,
  'Dee Sample 3': { pace: 'gentle' },
};

export async function openBook(page) {
  await page.clock.setFixedTime('2027-02-22T12:00');
  const random = seedRandom('book');
  const rows = ['Timestamp\tName\tCode'];
  for (const [week, due] of DUE_DAYS.entries()) {
    const { parts } = UNITS[week];
    const link = writeCode({
      ...NO_TERMS,
      title: `Week ${week + 1}`,
      due,
      steps: ['rain', 'check'],
      parts: parts.map((bankId) => ({ bankId, forms: [], meaning: '', words: [], struck: [] })),
      levels: parts.length,
      pace: 'standard',
      allowsSlower: true,
      follows: '',
    });
    await shelve(page, link);
    for (const name of STUDENTS) {
      const unusual = UNUSUAL[`${name} ${week + 1}`];
      if (unusual === null) continue;
      const { sent = due, pace = 'standard' } = unusual ?? {};
      const mark = () => Number(nextInt(random, 0, 5) > 0);
      const code = codeOf({
        nickname: name,
        assignmentId: link.slice(-7),
        pace,
        progress: { rain: finished(parts.length), check: finished(2 * parts.length) },
        answers: answersOf(parts.map(() => `${mark()}${mark()}`).join(' ')),
      });
      rows.push(`${sent} 15:00:00\t${name}\t${code}`);
    }
  }
  const open = (name, lines) =>
    page
      .locator('[type=file]')
      .setInputFiles({ name, mimeType: 'text/plain', buffer: Buffer.from(lines.join('\n')) });

  await page.goto('#/teacher/classes');
  await page.getByLabel('Paste your roster').waitFor();
  await open('roster.txt', STUDENTS);
  await page.getByLabel('Class name').fill('Sample class');
  await button(page, 'Make the class').click();
  await page.getByText('The book fills itself').waitFor();
  await open('form.tsv', rows);
  await expect(page.getByRole('columnheader', { name: /^Week/ })).toHaveCount(DUE_DAYS.length);
}
