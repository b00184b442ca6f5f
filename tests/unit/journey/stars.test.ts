import fc from 'fast-check';
import { expect, test } from 'vitest';
import { masteredInVersion1 } from '../../../src/learning/stars/first-release';
import { describeNextStar, dueParts, standingsOf, starsOf } from '../../../src/learning/stars/standings';
import { check, level, standingsOn } from './support';

const stars = (...entries) => starsOf(standingsOn(50, ...entries), 'port');

test('a full bucket earns one star, a check two, and a check on a later day three', () => {
  expect(stars(level(0, 'port', { wrong: 9 }))).toBe(0);
  expect(stars(level(0, 'port'), level(3, 'port'), level(9, 'port'))).toBe(1);
  expect(stars(level(0, 'port'), check(0, 'port', '10'), check(1, 'port', '01'))).toBe(1);
  expect(stars(check(0, 'port', '11'), check(0, 'port', '11'))).toBe(2);
  expect(stars(check(0, 'port', '11'), check(1, 'port', '00'), check(2, 'port', '11'))).toBe(3);
});

test('no entry, from any day, takes a star away', () => {
  const day = fc.integer({ min: 0, max: 60 });
  const entry = fc.oneof(
    fc.tuple(day, fc.nat(12)).map(([on, wrong]) => level(on, 'port', { wrong })),
    fc.tuple(day, fc.constantFrom('11', '10', '00')).map(([on, marks]) => check(on, 'port', marks)),
  );
  fc.assert(
    fc.property(fc.array(entry), fc.array(entry), (mine, theirs) => {
      expect(stars(...theirs, ...mine)).toBeGreaterThanOrEqual(Math.max(stars(...mine), stars(...theirs)));
    }),
    { seed: 1 },
  );
});

test('only levels of the first release can master a part, and it then keeps three stars', () => {
  const old = (day, wrong) => level(day, 'port', { wrong, version: 1 });
  expect(masteredInVersion1([old(0, 0)])).toEqual([]);
  expect(masteredInVersion1([old(0, 0), old(1, 9), old(2, 0)])).toEqual([]);
  expect(masteredInVersion1([old(0, 0), old(3, 1), old(9, 9)])).toEqual(['port']);
  expect(masteredInVersion1([old(400, 0), old(2, 0)])).toEqual(['port']);
  expect(masteredInVersion1([level(0, 'port'), level(3, 'port')])).toEqual([]);
  const history = { levels: [old(0, 0)], checks: [check(5, 'port', '00')], met: ['un'], mastered: ['port'] };
  expect([...standingsOf(history, 9)].map(([id, standing]) => [id, standing.stars])).toEqual([
    ['un', 0],
    ['port', 3],
  ]);
});

test('a part is due from a later day until it is checked, and then rests for longer each time', () => {
  const isDue = (today, ...entries) => dueParts(standingsOn(today, ...entries)).includes('port');
  const firstDay = [level(0, 'port'), check(0, 'port', '11')];
  expect(isDue(0, ...firstDay)).toBe(false);
  expect(isDue(1, ...firstDay)).toBe(true);
  expect(isDue(1, ...firstDay, level(1, 'port'))).toBe(true);
  expect(isDue(1, ...firstDay, check(1, 'port', '10'))).toBe(false);

  const history = [...firstDay];
  const days = Array.from({ length: 200 }, (_, day) => day).filter(
    (day) => isDue(day, ...history) && history.push(check(day, 'port', '11')),
  );
  const rests = days.slice(1).map((day, index) => day - days[index]);
  expect(rests.length).toBeGreaterThan(2);
  expect(rests).toEqual([...new Set(rests)].sort((a, b) => a - b));
  expect(dueParts(standingsOn(9, level(0, 'own:xeno')))).toEqual([]);
});

test('a standing sums its levels, keeps the words that fooled, and says what the next star takes', () => {
  const entries = [
    level(0, 'port', { wrong: 2, fooledBy: ['manual', 'credit'] }),
    level(1, 'port', { wrong: 1, fooledBy: ['credit'] }),
    check(1, 'port', '11'),
  ];
  const on = (today) => standingsOn(today, ...entries).get('port');
  expect(on(1)).toMatchObject({ right: 20, wrong: 3, fooledBy: ['credit', 'manual'] });
  expect(describeNextStar(on(1))).toBe('Get both questions right again on another day for a third star.');
  expect(describeNextStar(on(2))).toBe('Get both questions right again in a Check for a third star.');
});
