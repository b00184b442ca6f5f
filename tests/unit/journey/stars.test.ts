import fc from 'fast-check';
import { expect, test } from 'vitest';
import { checkEntriesOf, withAnswer } from '../../../src/learning/answers';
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

/** Takes a Check of port as its screen does. `marks` is "10" for one right, and `shown` is that day's. */
function sit(history, day, marks, shown = []) {
  const standings = standingsOf({ ...history, shown }, day);
  const answers = [...marks].reduce(
    (given, mark) => withAnswer(given, { part: 'port', isRight: mark === '1', day }, standings),
    [],
  );
  history.checks.push(...checkEntriesOf(answers, day));
  return standingsOf(history, day).get('port');
}

test('only the day’s first Check counts, and a third star takes one before the card or a level', () => {
  const history = { levels: [level(0, 'port')], checks: [], met: ['port'], mastered: [] };
  sit(history, 0, '10');
  const retaken = sit(history, 0, '11');
  expect(retaken).toMatchObject({ stars: 1, isShaky: true });
  expect(describeNextStar(retaken)).toMatch(/on another day for a second star/);
  expect(sit(history, 1, '11', ['port']).stars).toBe(2);
  expect(sit(history, 2, '11', ['port']).stars).toBe(2);
  history.levels.push(level(3, 'port'));
  expect(sit(history, 3, '11').stars).toBe(2);
  sit(history, 4, '01');
  expect(sit(history, 4, '11').stars).toBe(2);
  expect(sit(history, 5, '11', ['un']).stars).toBe(3);
});

test('an answer given just after the key does not count for being left overnight', () => {
  const history = { levels: [], checks: [check(0, 'port', '11')], met: [], mastered: [] };
  const given = [0, 1].reduce(
    (answers, day) => withAnswer(answers, { part: 'port', isRight: true, day }, standingsOf(history, day)),
    [],
  );
  expect(stars(...history.checks, ...checkEntriesOf(given, 1))).toBe(2);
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
  expect(describeNextStar(on(1))).toBe(
    'For a third star, get both questions right on another day, before you see its card.',
  );
  expect(describeNextStar(on(2))).toBe(
    'For a third star, get both questions right today, before you see its card.',
  );
});
