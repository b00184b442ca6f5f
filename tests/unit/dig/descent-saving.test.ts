import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { floorBelow, startDescent } from '../../../src/games/dig/rules/descent';
import { sightsOf } from '../../../src/games/dig/rules/sight';
import { planSteps } from '../../bots/dig-bot';
import { exportFile, importFile, openArcade } from '../records/device';

/** A tab with Descent open, on a new device unless its storage is given. */
async function openTab(storage) {
  const arcade = await openArcade(storage);
  const { Slot } = await import('../../../src/play/slot');
  const { KINDS } = await import('../../../src/games/dig/game');
  const { DESCENT_SLOT, readDeepest } = await import('../../../src/games/dig/descent-game');
  const slot = new Slot(DESCENT_SLOT);
  await slot.open();
  const state = () => slot.run.value.state;
  function press(actions, gap = 1) {
    for (const action of actions) {
      slot.run.value.act(action);
      for (let tick = 0; tick < gap; tick++) slot.tick();
    }
  }
  async function winFloor(gap) {
    slot.resume();
    while (!state().outcome) press(planSteps({ ...state(), cells: sightsOf(state()) }), gap);
    await slot.recorded;
    await slot.moveTo(floorBelow(state()));
  }
  const results = async () => JSON.parse(await (await arcade.exportBackup()).text()).results;
  return { arcade, KINDS, Slot, slot, state, press, winFloor, results, readDeepest };
}

/** A danger lies to the right of the start. */
const perilous = (changes) => ({ ...startDescent('saving'), size: 3, cells: 'Sx......G', ...changes });

test('each floor raises the one result, which stays when the game is lost or given up', async () => {
  const { slot, winFloor, results, readDeepest, state, press } = await openTab();
  slot.begin(startDescent('saving'));
  await winFloor();
  expect(await readDeepest()).toBe(2);
  await winFloor();
  const reached = [{ table: 'descent', points: 2, details: { floor: 3 } }];
  expect(await results()).toMatchObject(reached);
  Object.assign(state(), { size: 3, cells: 'Sx......G', lives: 1 });
  press(['right']);
  expect(await slot.recorded).toMatchObject({ place: 1 });
  slot.begin(startDescent('next'));
  expect(await results()).toMatchObject(reached);
});

test('the top 10 is by depth and then time, and a loss on floor 1 only counts as a game', async () => {
  const { arcade, slot, winFloor, press } = await openTab();
  for (const gaps of [[2], [9, 9], [1]]) {
    slot.begin(startDescent('saving'));
    for (const gap of gaps) await winFloor(gap);
  }
  slot.begin(perilous({ lives: 1 }));
  press(['right']);
  await slot.recorded;
  const store = await arcade.loadStore();
  const top = await store.bestResults('dig', 'descent');
  expect(top.map(({ details }) => details.floor)).toEqual([3, 2, 2]);
  expect(top[1].seconds).toBeLessThan(top[2].seconds);
  expect(await store.totalOf(slot.playerId, 'dig')).toMatchObject({ points: 4, games: 4 });
});

test('a tab that idles for longer wins back no life, and catches up', async () => {
  const first = await openTab();
  first.slot.begin(perilous());
  first.press(['down', 'up']);
  first.slot.pause();
  await first.slot.catchUp();
  const second = await openTab(first.arcade.storage);
  second.slot.resume();
  await second.slot.catchUp();
  second.press(['right']);
  await second.slot.catchUp();
  first.slot.resume();
  for (let tick = 0; tick < 600; tick++) first.slot.tick();
  await first.slot.catchUp();
  expect(first.state().lives).toBe(2);
  expect(first.slot.notice.value).toBe('caught-up');
});

test('a game played on at home comes back deeper, and an old backup does not undo that', async () => {
  let school = await openTab();
  school.slot.begin(startDescent('saving'));
  await school.winFloor();
  const old = await exportFile(school.arcade);
  let home = await openTab();
  await importFile(home.arcade, old, home.KINDS);
  home = await openTab(home.arcade.storage);
  await home.winFloor();
  const later = await exportFile(home.arcade);
  school = await openTab(school.arcade.storage);
  for (const file of [later, old]) await importFile(school.arcade, file, school.KINDS);
  await school.slot.catchUp();
  expect(school.state().floor).toBe(3);
  expect(await school.results()).toMatchObject([{ details: { floor: 3 } }]);
});

test('a copy that is lost at school ends no deeper one, keeps its result, and their first floors count once', async () => {
  const school = await openTab();
  school.slot.begin(startDescent('saving'));
  await school.winFloor();
  await school.winFloor();
  const copy = await exportFile(school.arcade);
  Object.assign(school.state(), { size: 3, cells: 'Sx......G', lives: 1 });
  school.press(['right']);
  await school.slot.recorded;
  let home = await openTab();
  await importFile(home.arcade, copy, home.KINDS);
  home = await openTab(home.arcade.storage);
  await home.winFloor();
  await home.winFloor();
  const files = [await exportFile(school.arcade), await exportFile(home.arcade)];
  for (const { arcade, KINDS } of [school, home]) {
    for (const file of files) await importFile(arcade, file, KINDS);
    const tab = await openTab(arcade.storage);
    expect(tab.state().floor).toBe(5);
    await tab.winFloor();
    expect(await tab.results()).toMatchObject([{ details: { floor: 6 } }, { details: { floor: 3 } }]);
    expect(await tab.arcade.lifetimeTotal('dig')).toBe(5);
  }
});

test('saves of version 2 open', async () => {
  const { arcade, KINDS, Slot } = await openTab();
  const states = [];
  for (const { key, data } of JSON.parse(readFileSync('tests/fixtures/dig/modes-v2.json', 'utf8'))) {
    const kind = KINDS.find((one) => one.key === key);
    await arcade.saveOf(kind).write(data);
    const slot = new Slot(kind);
    await slot.open();
    states.push(slot.run.value.state);
  }
  expect(states).toMatchObject([
    { floor: 2, lives: 4, hintsLeft: 2, at: 1 },
    { stage: 2, at: 6 },
  ]);
});
