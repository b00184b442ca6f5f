import fc from 'fast-check';
import { IDBFactory } from 'fake-indexeddb';
import * as v from 'valibot';
import { expect, test, vi } from 'vitest';
import { endOf, slotKind } from '../../../src/play/saved-runs';
import { asState } from '../../../src/play/saving';
import { exportFile, importFile, openArcade, result } from './device';
import { CODES, GAME, KINDS as OTHER_KINDS, STUDENTS } from './kinds';

const SLOT = slotKind(
  { rules: { isOver: () => false }, save: { format: asState(v.string()), describe: String } },
  'slot',
);
const KINDS = [...OTHER_KINDS, SLOT];

const MOVES = [
  'play',
  'play',
  'play',
  'begin',
  'end',
  'paste',
  'enroll',
  'set',
  'add',
  'switch',
  'reload',
  'export',
  'import',
];
const TABS = 4;
const scripts = fc.array(
  fc.record({
    move: fc.constantFrom(...MOVES),
    tab: fc.nat(TABS - 1),
    pick: fc.nat(11),
    closes: fc.constantFrom(false, false, true),
  }),
  { minLength: 30, maxLength: 45 },
);

/** The model of a device only ever grows: every state that a game reached, and each setting's latest choice. */
const newModel = () => ({
  players: new Set(),
  states: new Set(),
  ends: new Set(),
  codes: new Set(),
  students: new Set(),
  choices: new Map(),
});

function mergeModels(ours, theirs) {
  for (const name of ['players', 'states', 'ends', 'codes', 'students'])
    for (const item of theirs[name]) ours[name].add(item);
  for (const [key, choice] of theirs.choices)
    if (!(ours.choices.get(key)?.now > choice.now)) ours.choices.set(key, choice);
}

/** A state is "player game trail", with a letter for each level. Those that led to no other are results. */
function expectedOf(model, player) {
  const states = [...model.states].filter((state) => state.startsWith(`${player} `));
  const levels = states
    .filter((state) => !states.some((other) => other !== state && other.startsWith(state)))
    .map((state) => state.split(' ')[2].length);
  const furthest = (all, id) =>
    Math.max(0, ...[...all].filter((one) => one.split(' ')[1] === id).map((one) => one.split(' ')[2].length));
  const games = [...new Set(states.map((state) => state.split(' ')[1]))];
  return {
    unfinished: Object.fromEntries(
      games
        .filter((id) => furthest(states, id) > furthest(model.ends, id))
        .map((id) => [id, furthest(states, id)]),
    ),
    top: levels.map((level) => level * 10).sort((a, b) => b - a),
    // A level counts once, however many forks went on from it.
    total: states.length * 10,
    level: Math.max(0, ...levels),
  };
}

async function shownOf(arcade, player) {
  const { runs = [] } = (await arcade.saveOf(SLOT, '', player).read()) ?? {};
  return {
    unfinished: Object.fromEntries(runs.map(({ id, progress }) => [id, progress[0]])),
    top: (await arcade.bestResults('cards', 'main', 99, player)).map(({ points }) => points),
    total: await arcade.lifetimeTotal('cards', player),
    level: (await arcade.saveOf(GAME, '', player).read())?.level ?? 0,
  };
}

async function expectToAgree({ arcade, model, player }) {
  expect(arcade.currentPlayer().id).toBe(player);
  expect(new Set((await arcade.listPlayers()).map(({ id }) => id))).toEqual(model.players);
  expect(new Set((await arcade.collectionOf(CODES, 'week').read()).map(({ id }) => id))).toEqual(model.codes);
  expect(new Set((await arcade.collectionOf(STUDENTS).read()).map(({ id }) => id))).toEqual(model.students);
  for (const id of model.players) expect(await shownOf(arcade, id)).toEqual(expectedOf(model, id));
}

/** As a tab does when it opens a game: it takes up the stored one, which other tabs may be playing too. */
function resume(tab) {
  const states = [...tab.model.states].filter((state) => state.startsWith(`${tab.player} `));
  tab.state = states.at(-1);
  for (const field of ['muted', 'calm']) {
    expect(tab.arcade.settings()[field]).toBe(
      tab.model.choices.get(`${tab.player} ${field}`)?.value ?? false,
    );
  }
}

async function take({ move, pick, closes }, tab, files, now) {
  const { arcade, model, player } = tab;
  const choose = (items) => items[pick % items.length];
  if (['play', 'begin', 'end'].includes(move)) {
    tab.state = ((move !== 'begin' && tab.state) || `${player} game-${now} `) + choose('abc');
    const [, id, trail] = tab.state.split(' ');
    void arcade.saveResult(result(id, trail.length * 10, { trail, seconds: trail.length + pick / 12 }));
    void arcade.saveOf(GAME).write({ level: trail.length });
    const run = { id, progress: [trail.length], tick: 1, revision: 1, trail, chosenAt: 0, data: trail };
    void arcade.saveOf(SLOT).write({ version: 3, runs: [run], ended: {} });
    model.states.add(tab.state);
    if (move === 'end') {
      void arcade.saveOf(SLOT).write({ version: 3, runs: [], ended: endOf(run) });
      model.ends.add(tab.state);
    }
  } else if (move === 'enroll') {
    for (const topic of [arcade.collectionOf(CODES, 'week'), arcade.collectionOf(STUDENTS)])
      void topic.add([{ id: `student-${now}`, data: 'Ada' }]);
    if (!closes) for (const ids of [model.codes, model.students]) ids.add(`student-${now}`);
  } else if (move === 'paste') {
    const ids = [`${pick}`, `code-${now}`];
    void arcade.collectionOf(CODES, 'week').add(ids.map((id) => ({ id, data: `${now}` })));
    for (const id of ids) model.codes.add(id);
  } else if (move === 'set') {
    const [field, value] = [choose(['muted', 'calm']), pick % 3 > 0];
    arcade.changeSettings({ [field]: value });
    model.choices.set(`${player} ${field}`, { value, now });
  } else if (move === 'add') {
    void arcade.savePlayer({ id: `player-${now}`, name: `Player ${now}`, picture: '🐸' });
    model.players.add(`player-${now}`);
  } else if (move === 'switch') {
    tab.player = choose([...model.players]);
    await arcade.switchPlayer((await arcade.listPlayers()).find(({ id }) => id === tab.player));
    resume(tab);
  } else if (move === 'reload') {
    tab.arcade = await openArcade(arcade.storage, arcade.session);
    resume(tab);
  } else if (move === 'export') {
    files.push({ file: await exportFile(arcade, true), model: structuredClone(model) });
  } else if (files.length) {
    await importFile(arcade, choose(files).file, KINDS);
    expect((await importFile(arcade, choose(files).file, KINDS)).changed).toBe(0);
    mergeModels(model, choose(files).model);
    resume(tab);
  }
  // The tab closes before the move's transaction has begun.
  if (closes && ['play', 'begin', 'end', 'paste', 'enroll', 'set'].includes(move)) {
    arcade.hide();
    arcade.close();
    tab.arcade = await openArcade(arcade.storage, arcade.session);
    resume(tab);
  }
}

/** Two tabs on each of two devices. One child plays on both. */
async function openTabs() {
  const first = await openArcade();
  const { id } = await first.savePlayer({ ...first.currentPlayer(), name: 'Fox' });
  const second = await openArcade(new IDBFactory());
  await importFile(second, await exportFile(first));
  const tabs = [];
  for (const { storage } of [first, second]) {
    const model = { ...newModel(), players: new Set([id]) };
    for (let count = 0; count < TABS / 2; count++)
      tabs.push({ arcade: await openArcade(storage), model, player: id });
  }
  return tabs;
}

async function contentsOf(arcade) {
  const { players, results, saves, entries } = JSON.parse(await (await exportFile(arcade, true)).text());
  return { players, results, saves, entries };
}

test('in any mix of moves in four tabs on two devices nothing falls, and merging either way gives the same', async () => {
  const clock = vi.spyOn(Date, 'now');
  const property = fc.asyncProperty(scripts, async (script) => {
    clock.mockReturnValue(0);
    const tabs = await openTabs();
    const files = [];
    for (const [index, step] of script.entries()) {
      const [tab, now] = [tabs[step.tab], (index + 1) * 100];
      clock.mockReturnValue(now);
      tab.arcade.focus();
      await take(step, tab, files, now);
      await expectToAgree(tab);
    }
    const [home, school] = [tabs[0], tabs.at(-1)];
    const [fromHome, fromSchool] = [
      await exportFile(home.arcade, true),
      await exportFile(school.arcade, true),
    ];
    await importFile(home.arcade, fromSchool, KINDS);
    await importFile(school.arcade, fromHome, KINDS);
    mergeModels(home.model, school.model);
    await expectToAgree(home);
    expect(await contentsOf(school.arcade)).toEqual(await contentsOf(home.arcade));
  });
  await fc.assert(property, { seed: 5, numRuns: 20 });
});
