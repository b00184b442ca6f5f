import { readFileSync } from 'node:fs';
import { describe, expect, test, vi } from 'vitest';
import { secondsPlayed } from '../../../src/games/dig/rules/rules';
import { openArcade } from '../records/device';
import { BOARD, setup, TO_DANGERS, TO_GOAL } from './support';

/** A tab of Dig, on a new device unless its storage is given. */
async function openTab(storage) {
  const tab = {
    ...(await openArcade(storage)),
    ...(await import('../../../src/games/dig/attempts')),
    ...(await import('../../../src/games/dig/history')),
    ...(await import('../../../src/games/dig/options')),
    ...(await import('../../../src/games/dig/session')),
    begin: async (changes, day, rival) => tab.openSession(await tab.beginAttempt(setup(changes), day, rival)),
    async finish(session, actions = TO_GOAL, gap = 20) {
      press(session, actions, gap);
      return tab.endAttempt(session.attempt, session.state);
    },
    /** Resolves once all that was written before it is in the database. */
    settled: () => tab.writeSave('marker', 1),
  };
  return tab;
}

function press(session, actions, gap = 1) {
  session.waiting.push(...actions.slice(0, 1));
  for (let tick = 0; tick < gap; tick++) session.tick();
  if (actions.length > 1) press(session, actions.slice(1), gap);
}

/** Routine saves wait for this. */
const frameEnd = () => new Promise((resolve) => setTimeout(resolve));

async function storedResults(tab) {
  await tab.settled();
  return JSON.parse(await (await tab.exportBackup()).text()).results;
}

describe('the top 10', () => {
  test.each([
    [{}, 'normal-7-on', [-2, 4]],
    [{ sonar: false }, 'normal-7-off', [-2, 4]],
    [{ mode: 'speedrun' }, 'speedrun-7-on', [4, 0]],
  ])('takes a first win with %j into %s', async (changes, table, rank) => {
    const tab = await openTab();
    const ending = await tab.finish(await tab.begin(changes), [...TO_DANGERS[0], ...TO_GOAL]);
    expect(ending.placing.place).toBe(1);
    expect(await storedResults(tab)).toMatchObject([
      { table, rank, points: 1, details: { steps: 13, fewest: 10 } },
    ]);
  });

  test('leaves out a hinted win, which still counts as a board won', async () => {
    const tab = await openTab();
    expect(await tab.finish(await tab.begin(), ['hint', ...TO_GOAL])).toMatchObject({ unranked: 'hint' });
    expect(await storedResults(tab)).toMatchObject([{ table: null, points: 1 }]);
  });

  test('leaves out a loss, and the win after it in another mode', async () => {
    const tab = await openTab();
    await tab.finish(await tab.begin(), TO_DANGERS.flat());
    expect(await tab.finish(await tab.begin({ mode: 'speedrun' }))).toMatchObject({ unranked: 'repeat' });
    expect(await storedResults(tab)).toMatchObject([{ table: null }]);
  });

  test('counts one move as an attempt, even from a tab opened later, but not a look', async () => {
    const tab = await openTab();
    await tab.begin();
    const [second, first] = [await tab.begin(), await tab.begin()];
    press(first, ['down']);
    expect((await tab.finish(second)).unranked).toBe('repeat');
    expect((await tab.finish(first, TO_GOAL.slice(1))).unranked).toBeUndefined();
  });

  test('leaves out a race with a challenger', async () => {
    const sender = await openTab();
    await sender.finish(await sender.begin());
    const { best } = await sender.readHistory(BOARD);
    const tab = await openTab();
    expect((await tab.finish(await tab.begin({}, null, best.run))).unranked).toBe('ghost');
  });

  test('counts a game once, however often its end is recorded', async () => {
    const tab = await openTab();
    const session = await tab.begin();
    await tab.finish(session);
    await tab.endAttempt(session.attempt, session.state);
    expect(await storedResults(tab)).toMatchObject([{ table: 'normal-7-on' }]);
    expect(await tab.readAttempt()).toBeUndefined();
  });
});

test('later attempts race the best so far', async () => {
  const tab = await openTab();
  const raced = [];
  for (const gap of [20, 40, 10, 30]) {
    const session = await tab.begin();
    raced.push(session.ghosts.map(({ run }) => secondsPlayed(run)));
    await tab.finish(session, TO_GOAL, gap);
  }
  expect(raced).toEqual([[], [3], [3], [1.5]]);
});

test('only a win adds to the daily streak, once a day', async () => {
  const tab = await openTab();
  await tab.finish(await tab.begin({}, 100), TO_DANGERS.flat());
  expect(await tab.readDaily(100)).toEqual({ isWon: false, streak: 0 });
  const streaks = [];
  for (const day of [100, 100, 101, 103]) streaks.push((await tab.finish(await tab.begin({}, day))).streak);
  expect(streaks).toEqual([1, 1, 2, 1]);
});

describe('resuming', () => {
  test('after a kill at any tick keeps the lost life, wins no time and costs a second at most', async () => {
    const tab = await openTab();
    const session = await tab.begin();
    press(session, TO_DANGERS[0]);
    for (let tick = 0; tick < 100; tick++) {
      const saved = tab.stateOf(await tab.readAttempt());
      expect(saved.lives).toBe(2);
      expect(saved.tick - session.state.tick).toBeGreaterThanOrEqual(0);
      expect(saved.tick - session.state.tick).toBeLessThanOrEqual(60);
      if (tick === 40) session.rest();
      session.tick();
      await frameEnd();
    }
  });

  test('after a kill keeps every step but those of the last half second', async () => {
    const tab = await openTab();
    const session = await tab.begin();
    press(session, TO_GOAL.slice(0, 6), 5);
    await frameEnd();
    expect(tab.stateOf(await tab.readAttempt()).moves).toHaveLength(6);
  });

  test('is not put out by a routine save that was due as the game paused or ended', async () => {
    const tab = await openTab();
    const session = await tab.begin();
    press(session, TO_GOAL.slice(0, 1), 30);
    session.rest();
    await frameEnd();
    expect((await tab.readAttempt()).tick).toBe(30);

    vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
    await tab.finish(session, TO_GOAL.slice(1));
    vi.runOnlyPendingTimers();
    vi.useRealTimers();
    expect(await tab.readAttempt()).toBeUndefined();
  });

  test('after a pause is exact, and is still a first attempt', async () => {
    const before = await openTab();
    const session = await before.begin();
    press(session, TO_DANGERS[0], 25);
    session.leave();
    await before.settled();
    const tab = await openTab(before.storage);
    const resumed = tab.openSession(await tab.latestOf(await tab.readAttempt()));
    expect(resumed.state).toEqual(session.state);
    expect((await tab.finish(resumed)).placing.place).toBe(1);
  });

  test('from a copy in a second tab catches up, and is refused once the game is left behind or over', async () => {
    const tab = await openTab();
    const session = await tab.begin();
    const copy = await tab.readAttempt();
    press(session, TO_DANGERS[0]);
    expect(tab.stateOf(await tab.latestOf(copy)).lives).toBe(2);
    session.leave();
    const later = await tab.readAttempt();
    await tab.begin({ board: { size: 7, number: 1 } });
    expect(await tab.latestOf(copy)).toBeUndefined();
    expect(await tab.latestOf(later)).toBe(later);
    await tab.finish(session);
    expect(await tab.latestOf(later)).toBeUndefined();
  });

  test('ignores a save that would replay for ever', async () => {
    const tab = await openTab();
    await tab.writeAttempt({ ...(await tab.beginAttempt(setup())), tick: 1e15 });
    expect(await tab.readAttempt()).toBeUndefined();
  });
});

test('saves and entries of version 1 still open', async () => {
  const { saves, entries } = JSON.parse(readFileSync('tests/fixtures/dig/saves-v1.json', 'utf8'));
  const tab = await openTab();
  for (const { key, data } of saves) await tab.writeSave(key, data);
  for (const { topic, id, data } of entries) await tab.addEntry(topic, id, data);
  const { state, ghosts } = tab.openSession(await tab.readAttempt());
  expect(state).toMatchObject({ lives: 2, flags: [30], hinted: true, tick: 100 });
  expect(ghosts.map(({ run }) => secondsPlayed(run))).toEqual([3]);
  expect(await tab.readOptions()).toMatchObject({ size: 14, sonar: false, taught: true });
  expect(await tab.readHistory(BOARD)).toMatchObject({ first: 'one', best: { seconds: 3 } });
  expect(await tab.readDaily(20_455)).toEqual({ isWon: false, streak: 1 });
});
