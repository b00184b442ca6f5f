import fc from 'fast-check';
import * as v from 'valibot';
import { expect, test, vi } from 'vitest';
import { importFile, openArcade, result } from './device';

const small = fc.nat(11);
const kinds = ['play', 'play', 'replay', 'note', 'save', 'add', 'switch', 'export', 'import', 'reopen'];
const steps = fc.array(
  fc.record({ kind: fc.constantFrom(...kinds), device: fc.nat(1), pick: small, amount: small }),
  {
    minLength: 25,
    maxLength: 45,
  },
);
const tableFor = (amount) => (amount % 4 ? 'main' : null);

/** The model of a device: plain maps, in which the larger `worth` wins a merge. */
function mergeModels(ours, theirs) {
  for (const kind of ['players', 'results', 'notes', 'saves']) {
    for (const [key, row] of theirs[kind]) {
      if (!(ours[kind].get(key)?.worth >= row.worth)) ours[kind].set(key, row);
    }
  }
}

async function expectToAgree({ arcade, model }) {
  const results = [...model.results.values()];
  const own = (rows) => [...rows.values()].filter(({ player }) => player === model.playing);
  const top = results.filter(({ table }) => table).sort((a, b) => b.points - a.points || a.date - b.date);
  expect({
    playing: arcade.currentPlayer().id,
    players: (await arcade.listPlayers()).map(({ id }) => id).sort(),
    total: await arcade.lifetimeTotal('cards'),
    top: (await arcade.bestResults('cards', 'main')).map(({ id, playerId }) => [id, playerId]),
    notes: (await arcade.readEntries('notes', v.number())).map(({ id }) => id).sort(),
    save: await arcade.readSave('game', v.number()),
  }).toEqual({
    playing: model.playing,
    players: [...model.players.keys()].sort(),
    total: own(results).reduce((sum, { points }) => sum + points, 0),
    top: top.slice(0, 10).map(({ id, player }) => [id, player]),
    notes: own(model.notes)
      .map(({ id }) => id)
      .sort(),
    save: model.saves.get(model.playing)?.data ?? undefined,
  });
}

async function newDevice(name) {
  const arcade = await openArcade();
  const { id } = await arcade.savePlayer({ ...arcade.currentPlayer(), name });
  const players = new Map([[id, { worth: 0 }]]);
  return { arcade, model: { playing: id, players, results: new Map(), notes: new Map(), saves: new Map() } };
}

async function take({ kind, pick, amount }, device, files, now) {
  const { arcade, model } = device;
  const player = model.playing;
  const choose = (items) => items[pick % items.length];
  if (kind === 'play' || kind === 'replay') {
    const earlier = choose([...model.results.values()].filter((row) => row.player === player));
    const id = kind === 'replay' && earlier ? earlier.id : `game-${now}`;
    const [seconds, table] = [pick, tableFor(amount)];
    void arcade.saveResult(result(id, amount, { seconds, table }));
    const worth = seconds * 1000 + now;
    if (!(model.results.get(id)?.worth > worth))
      model.results.set(id, { id, player, points: amount, table, date: now, worth });
  } else if (kind === 'note') {
    void arcade.addEntry('notes', `${pick}`, amount);
    model.notes.set(`${player}/${pick}`, { id: `${pick}`, player, worth: 0 });
  } else if (kind === 'save') {
    const data = amount % 3 ? amount : null;
    void arcade.writeSave('game', data);
    model.saves.set(player, { data, worth: now });
  } else if (kind === 'add') {
    void arcade.savePlayer({ id: `player-${now}`, name: 'Player', picture: '🐸' });
    model.players.set(`player-${now}`, { worth: 0 });
  } else if (kind === 'switch') {
    model.playing = choose([...model.players.keys()]);
    await arcade.switchPlayer((await arcade.listPlayers()).find(({ id }) => id === model.playing));
  } else if (kind === 'export') {
    files.push({ file: await arcade.exportBackup(), model: structuredClone(model) });
  } else if (kind === 'import' && files.length) {
    await importFile(arcade, choose(files).file);
    expect((await importFile(arcade, choose(files).file)).changed).toBe(0);
    mergeModels(model, choose(files).model);
  } else if (kind === 'reopen') {
    device.arcade = await openArcade(arcade.storage);
  }
}

test('any mix of play, switch, export, import and reopen on two devices agrees with a simple model', async () => {
  const clock = vi.spyOn(Date, 'now');
  const property = fc.asyncProperty(steps, async (script) => {
    const devices = [await newDevice('One'), await newDevice('Two')];
    const files = [];
    for (const [now, step] of script.entries()) {
      clock.mockReturnValue(now);
      await take(step, devices[step.device], files, now);
      await expectToAgree(devices[step.device]);
    }
  });
  await fc.assert(property, { seed: 5, numRuns: 25 });
});
