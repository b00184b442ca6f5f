import { importBackup } from './records';
import { answerQuestion, PARTS, UNITS } from './steps';
import { expect } from './test';

const DAY_MS = 86_400_000;

/** Brings in a backup with the first units finished. For each, `checked` lists how many days ago it was checked without a slip. */
export async function importUnits(page, checked) {
  const date = Date.now();
  const today = await page.evaluate(() =>
    Math.floor((Date.now() / 60_000 - new Date().getTimezoneOffset()) / 1440),
  );
  const playerId = 'sample';
  const entries = checked.flatMap((days, unit) =>
    days.map((daysAgo) => ({
      playerId,
      topic: 'stars/check',
      id: `${unit}/${daysAgo}`,
      date: date - daysAgo * DAY_MS,
      order: unit,
      data: {
        version: 1,
        day: today - daysAgo,
        answers: Object.fromEntries(UNITS[unit].parts.map((part) => [part, [true, true]])),
      },
    })),
  );
  const saves = checked.map((_, unit) => ({
    playerId,
    key: `rain/work/unit-${unit + 1}`,
    date,
    data: {
      version: 1,
      runId: playerId,
      workedAt: date + unit,
      progress: { check: { done: 2 * UNITS[unit].parts.length, total: 2 * UNITS[unit].parts.length } },
      seconds: {},
      hints: {},
      paces: [],
      sitting: { round: 0, parts: [], answers: [] },
    },
  }));
  const players = [{ id: playerId, name: 'Sample', picture: '🦊', date }];
  const rows = { players, departures: [], results: [], saves, entries };
  const backup = { format: 'rainy-day-arcade-backup', version: 2, playerId, ...rows };
  await importBackup(page, Buffer.from(JSON.stringify(backup)));
}

/** The page stays open while that many days pass. */
export function letDaysPass(page, days) {
  return page.evaluate((ms) => {
    const { now } = Date;
    Date.now = () => now() + ms;
    document.dispatchEvent(new Event('visibilitychange'));
  }, days * DAY_MS);
}

/** Types those of the parts asked that are `known`, and something else for the rest. Gives the number asked. */
export async function typeParts(page, known, most = Infinity) {
  const bar = page.getByRole('progressbar');
  await page.getByRole('textbox').waitFor();
  const first = await bar.evaluate(({ value }) => value);
  let asked = 0;
  for (; asked < most && (await page.getByRole('textbox').count()); asked++) {
    const prompt = await page.getByRole('heading', { level: 2 }).textContent();
    const isRight = PARTS.filter(
      ({ kind, meaning }) => prompt === `Type the ${kind} that means ${meaning}`,
    ).some(({ id }) => known.includes(id));
    await answerQuestion(page, { how: 'keys', isRight });
    await expect(bar).toHaveJSProperty('value', first + asked + 1);
  }
  return asked;
}
