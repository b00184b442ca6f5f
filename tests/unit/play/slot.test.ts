import fc from 'fast-check';
import * as v from 'valibot';
import { expect, test } from 'vitest';
import { mergeRuns, slotKind } from '../../../src/play/saved-runs';
import { asState } from '../../../src/play/saving';
import { importFile, openArcade } from '../records/device';

/** Each action adds its number to the points, and 0 ends the game. */
const counting = {
  rules: {
    start: (state) => state,
    step(state, actions) {
      for (const action of actions)
        Object.assign(state, { points: state.points + action, isOver: action === 0 });
      return actions;
    },
    isOver: ({ isOver }) => isOver,
  },
  feedback: () => ({}),
  save: {
    format: asState(v.object({ points: v.number(), isOver: v.boolean() })),
    isUrgent: () => true,
    progress: ({ points }) => [points],
    describe: ({ points }) => `${points} points`,
  },
  record: ({ state: { points } }, keep) =>
    keep({ game: 'counting', table: 'main', rank: [-points, 0], points, seconds: 1, details: {} }),
};
const KIND = slotKind(counting, 'counting/game');
const fresh = () => ({ points: 0, isOver: false });

async function openTab(storage, options) {
  const arcade = await openArcade(storage);
  const slot = new (await import('../../../src/play/slot')).Slot(KIND, options);
  await slot.open();
  return {
    ...arcade,
    slot,
    points: () => slot.run.value?.state.points,
    async play(...actions) {
      slot.resume();
      await slot.catchUp();
      for (const action of actions) {
        slot.run.value.act(action);
        slot.tick();
      }
      slot.pause();
      await slot.recorded;
      await slot.catchUp();
    },
    stored: async () => JSON.parse(await (await arcade.exportBackup()).text()),
    scores: async () => (await arcade.bestResults('counting', 'main')).map(({ points }) => points),
  };
}

async function tabWithGame(...actions) {
  const tab = await openTab();
  tab.slot.begin(fresh());
  await tab.play(...actions);
  return tab;
}

test('a game that is only offered is not stored, and gives way to one played in another tab', async () => {
  const idle = await openTab(undefined, { firstGame: async () => fresh() });
  idle.slot.pause();
  expect((await idle.stored()).saves.filter(({ key }) => key === KIND.key)).toEqual([]);
  await (await openTab(idle.storage, { firstGame: async () => fresh() })).play(7);
  await idle.slot.moveTo({ points: 1, isOver: false });
  expect([idle.points(), idle.slot.notice.value, idle.slot.others.value]).toEqual([7, 'caught-up', []]);
});

test('a tab that plays on while behind is stopped, and the save does not go back', async () => {
  const stale = await tabWithGame(1);
  const ahead = await openTab(stale.storage);
  stale.slot.resume();
  await stale.slot.catchUp();
  await ahead.play(10);
  stale.slot.run.value.act(1);
  stale.slot.tick();
  await expect.poll(stale.points).toBe(11);
  expect(stale.slot.run.value.phase.value).toBe('paused');
  expect((await openTab(stale.storage)).points()).toBe(11);
});

test('giving up a game that ended in another tab records nothing', async () => {
  const stale = await tabWithGame(1);
  await (await openTab(stale.storage)).play(5, 0);
  await stale.slot.resumeWith(0);
  stale.slot.tick();
  expect([stale.points(), stale.slot.notice.value]).toEqual([undefined, 'went-elsewhere']);
  expect(await stale.scores()).toEqual([6]);
});

test('a game that moves to its end without a tick is recorded, and is not offered again', async () => {
  const tab = await tabWithGame(1);
  await tab.slot.moveTo({ points: 4, isOver: true });
  await tab.slot.recorded;
  expect([await tab.scores(), (await openTab(tab.storage)).points()]).toEqual([[4], undefined]);
});

test('a game that ended just before a crash is recorded when its slot is next opened', async () => {
  const crashed = await tabWithGame(3);
  crashed.slot.game = { ...counting, record: () => new Promise(() => undefined) };
  crashed.slot.resume();
  crashed.slot.run.value.act(0);
  crashed.slot.tick();
  await crashed.slot.catchUp();
  expect(await crashed.scores()).toEqual([]);
  const tab = await openTab(crashed.storage);
  await tab.slot.recorded;
  expect([tab.points(), await tab.scores()]).toEqual([undefined, [3]]);
});

test("another device's game is kept beside this one's, and a game that was given up stays so", async () => {
  const home = await tabWithGame(9);
  const backup = await home.exportBackup();
  const school = await tabWithGame(2);
  await importFile(school, backup, [KIND], () => true);
  const tab = await openTab(school.storage);
  expect(tab.points()).toBe(9);
  await tab.slot.switchTo(tab.slot.others.value[0].id);
  await tab.slot.catchUp();
  expect((await openTab(school.storage)).points()).toBe(2);

  await tab.slot.switchTo(tab.slot.others.value[0].id);
  tab.slot.begin(fresh());
  await importFile(tab, backup, [KIND], () => true);
  const { slot, points } = await openTab(school.storage);
  expect([points(), slot.others.value.map(({ data }) => data.points)]).toEqual([0, [2]]);
});

test('a game that is copied to another device goes on there, though the old copy is ended', async () => {
  const old = await tabWithGame(100);
  let far = await openTab();
  await importFile(far, await old.exportBackup(), [KIND]);
  far = await openTab(far.storage);
  await far.play(2102);
  old.focus();
  await old.play(95, 0);
  const [fromOld, fromFar] = [await old.exportBackup(), await far.exportBackup()];
  expect(await importFile(far, fromOld, [KIND])).toMatchObject({
    results: 1,
    games: [],
    saves: 0,
    replacements: [],
  });
  expect(await importFile(old, fromFar, [KIND])).toMatchObject({
    results: 0,
    games: ['2202 points'],
    saves: 0,
  });
  for (const { storage } of [old, far]) {
    const tab = await openTab(storage);
    expect([tab.points(), await tab.scores()]).toEqual([2202, [195]]);
    await tab.play(0);
    expect(await tab.scores()).toEqual([2202, 195]);
    expect((await importFile(tab, fromFar, [KIND])).changed).toBe(0);
    expect((await openTab(storage)).points()).toBeUndefined();
  }
});

test('a tab that is behind gives up only as much of a game as it has seen', async () => {
  const stale = await tabWithGame(1);
  await (await openTab(stale.storage)).play(10);
  stale.slot.begin(fresh());
  await stale.slot.catchUp();
  expect([stale.points(), stale.slot.others.value.map(({ data }) => data.points)]).toEqual([0, [11]]);
});

test('slots merge the same in any order, and lose only copies that an ended game had got past', () => {
  const [id, small] = [fc.constantFrom('a', 'b', 'c'), fc.nat(2)];
  const plain = { noNullPrototype: true };
  const reach = { progress: fc.tuple(small), tick: small, revision: small };
  const slot = fc.record({
    // When a game was chosen is forgotten with its ended copies, so here it is the same in all.
    runs: fc.array(fc.record({ id, ...reach, chosenAt: fc.constant(0), data: small }, plain), {
      maxLength: 3,
    }),
    ended: fc.dictionary(id, fc.record({ ...reach, date: small }, plain), { maxKeys: 1 }),
  });
  fc.assert(
    fc.property(slot, slot, slot, (a, b, c) => {
      const both = mergeRuns(a, b);
      expect(mergeRuns(b, a)).toEqual(both);
      expect(mergeRuns(both, a)).toEqual(both);
      expect(mergeRuns(both, c)).toEqual(mergeRuns(a, mergeRuns(b, c)));
      for (const one of [...a.runs, ...b.runs]) {
        const furthest = [
          a.ended[one.id],
          b.ended[one.id],
          ...both.runs.filter((kept) => kept.id === one.id),
        ];
        expect(Math.max(...furthest.map((kept) => kept?.progress[0] ?? -1))).toBeGreaterThanOrEqual(
          one.progress[0],
        );
      }
    }),
    { seed: 1 },
  );
});
