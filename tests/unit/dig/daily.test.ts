import { afterEach, expect, test, vi } from 'vitest';
import { daysInARow } from '../../../src/platform/days';
import { dailyBoard } from '../../../src/games/dig/rules/daily';
import { dayNumberOf } from '../../../src/platform/days';

afterEach(() => vi.unstubAllEnvs());

// Santiago's clocks skip midnight itself, and Lord Howe's move by half an hour.
const ZONES = [
  'America/New_York',
  'Europe/London',
  'America/Santiago',
  'Australia/Lord_Howe',
  'Pacific/Kiritimati',
];

test.each(ZONES)('in %s each date of a year is one day, from its first minute to its last', (zone) => {
  vi.stubEnv('TZ', zone);
  expect(Intl.DateTimeFormat().resolvedOptions().timeZone).toBe(zone);
  const newYear = 20_454;
  for (let date = 1; date <= 365; date++) {
    expect(dayNumberOf(new Date(2026, 0, date, 0, 0).getTime())).toBe(newYear + date - 1);
    expect(dayNumberOf(new Date(2026, 0, date, 23, 59).getTime())).toBe(newYear + date - 1);
  }
});

test('each day has a 10 × 10 board of its own', () => {
  const boards = Array.from({ length: 365 }, (_, day) => dailyBoard(20_454 + day));
  expect(new Set(boards.map(({ number }) => number)).size).toBe(365);
  expect(boards.every(({ size }) => size === 10)).toBe(true);
});

test.each([
  [[], 0],
  [[10], 1],
  [[8, 9], 2],
  [[10, 8, 9, 9], 3],
  [[6, 7, 9, 10], 2],
  [[7, 8], 0],
  [[9, 10, 11], 2],
])('wins on days %j make a streak of %i on day 10', (days, streak) => {
  expect(daysInARow(days, 10)).toBe(streak);
});
