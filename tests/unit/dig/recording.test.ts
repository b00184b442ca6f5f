import { readFileSync } from 'node:fs';
import { any } from 'valibot';
import { describe, expect, test } from 'vitest';
import { ghostsOf } from '../../../src/games/dig/rules/ghost';
import { secondsPlayed } from '../../../src/games/dig/rules/rules';
import { openArcade } from '../records/device';
import { BOARD, setup, TO_DANGERS, TO_GOAL } from './support';

/** A tab of Dig, on a new device unless its storage is given. */
async function openTab(storage) {
  const tab = {
    ...(await openArcade(storage)),
    ...(await import('../../../src/play/slot')),
    ...(await import('../../../src/games/dig/game')),
    ...(await import('../../../src/games/dig/history')),
    ...(await import('../../../src/games/dig/options')),
    async begin(changes, day, challenge) {
      const slot = new tab.Slot(tab.SLOT);
      slot.begin(await tab.setUp(setup(changes), day, challenge));
      return slot;
    },
    async reopen() {
      const slot = new tab.Slot(tab.SLOT);
      await slot.open();
      return slot.run.value;
    },
    async finish(slot, actions = TO_GOAL, gap = 20) {
      press(slot, actions, gap);
      await slot.recorded;
      return slot.run.value.ending.value;
    },
  };
  return tab;
}

function press(slot, actions, gap = 1) {
  for (const action of actions) {
    slot.run.value.act(action);
    for (let tick = 0; tick < gap; tick++) slot.tick();
  }
}

const ghostTimes = (run) => ghostsOf(BOARD, run.setup.ghosts).map(({ state }) => secondsPlayed(state));

/** Routine saves wait for this. */
const frameEnd = () => new Promise((resolve) => setTimeout(resolve));

async function storedResults(tab) {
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
    expect(await storedResults(tab)).toMatchObject([{ table: null }, { table: null }]);
  });

  test('counts a lost game and one given up as games, but not as boards won', async () => {
    const tab = await openTab();
    await tab.finish(await tab.begin(), TO_DANGERS.flat());
    const slot = await tab.begin();
    press(slot, ['down']);
    tab.recordGivenUp(slot.run.value);
    const total = async () => (await tab.loadStore()).totalOf(slot.playerId, 'dig');
    expect(await total()).toMatchObject({ points: 0, games: 2 });
    // As if it had gone on at home all the same.
    await tab.finish(slot, TO_GOAL.slice(1));
    expect(await total()).toMatchObject({ points: 1, games: 2 });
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
    expect((await tab.finish(await tab.begin({}, null, best.ghost))).unranked).toBe('ghost');
  });

  test('counts a game once, however often its end is recorded', async () => {
    const tab = await openTab();
    const slot = await tab.begin();
    await tab.finish(slot);
    const { id, trail } = slot.run.value;
    await slot.game.record(slot.run.value, (result) => tab.saveResult({ ...result, id, trail }));
    expect(await storedResults(tab)).toMatchObject([{ table: 'normal-7-on' }]);
    expect(await tab.reopen()).toBeUndefined();
  });
});

test('later attempts race the best so far', async () => {
  const tab = await openTab();
  const raced = [];
  for (const gap of [20, 40, 10, 30]) {
    const slot = await tab.begin();
    raced.push(ghostTimes(slot.run.value));
    await tab.finish(slot, TO_GOAL, gap);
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
    const slot = await tab.begin();
    press(slot, TO_DANGERS[0]);
    for (let tick = 0; tick < 70; tick++) {
      const { state } = await tab.reopen();
      expect(state.lives).toBe(2);
      expect(state.tick - slot.run.value.tick).toBeGreaterThanOrEqual(0);
      expect(state.tick - slot.run.value.tick).toBeLessThanOrEqual(60);
      if (tick === 40) {
        slot.pause();
        slot.resume();
        await slot.catchUp();
      }
      slot.tick();
      await frameEnd();
    }
  });

  test('after a kill keeps every step but those of the last half second', async () => {
    const tab = await openTab();
    press(await tab.begin(), TO_GOAL.slice(0, 6), 5);
    await frameEnd();
    expect((await tab.reopen()).state.moves).toHaveLength(6);
  });

  test('after a pause is exact, though a routine save was due, and is still a first attempt', async () => {
    const tab = await openTab();
    const before = await tab.begin();
    press(before, TO_DANGERS[0], 30);
    before.pause();
    await frameEnd();
    const slot = new tab.Slot(tab.SLOT);
    await slot.open();
    expect(slot.run.value.state).toEqual(before.run.value.state);
    slot.resume();
    expect((await tab.finish(slot)).placing.place).toBe(1);
  });
});

test('saves and entries of version 1 still open, unless they would replay for ever', async () => {
  const { saves, entries } = JSON.parse(readFileSync('tests/fixtures/dig/saves-v1.json', 'utf8'));
  const tab = await openTab();
  const raw = (key) => ({ key, owner: 'player', schema: any(), merge: (_older, newer) => newer });
  for (const { key, data } of saves) await tab.saveOf(raw(key)).write(data);
  for (const { topic, id, data } of entries) await tab.collectionOf(raw(topic)).add([{ id, data }]);
  const run = await tab.reopen();
  expect(run.state).toMatchObject({ lives: 2, flags: [30], hinted: true, tick: 100 });
  expect(ghostTimes(run)).toEqual([3]);
  expect(await tab.optionsOf(tab.OPTIONS).read()).toMatchObject({ size: 14, sonar: false, taught: true });
  expect(await tab.readHistory(BOARD)).toMatchObject({ first: 'one', best: { seconds: 3 } });
  expect(await tab.readDaily(20_455)).toEqual({ isWon: false, streak: 1 });

  const { data } = saves.find(({ key }) => key === 'dig/game');
  await tab.saveOf(raw('dig/game')).write({ ...data, tick: 1e15 });
  expect(await tab.reopen()).toBeUndefined();
});
