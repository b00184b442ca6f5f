import { readFileSync } from 'node:fs';
import { parse } from 'valibot';
import { describe, expect, test } from 'vitest';
import { STANDARD_SLOTS } from '../../../src/games/rain/game';
import { kindOf, lookOf, nextSkin, SKINS } from '../../../src/games/rain/looks/catalog';
import { CHOICES, PLAIN_LOOK, UNLOCKS_SEEN } from '../../../src/games/rain/looks/choices';
import { levelRules } from '../../../src/games/rain/rules/level';
import { worthSeeing } from '../../../src/games/rain/rules/review';
import { bestStreakOf, newGame, pointsOf, rules, sightOf } from '../../../src/games/rain/rules/rules';
import { bank } from '../../../src/words/bank/bank';
import { FIELDS } from '../../bots/rain-players';
import { openArcade, result } from '../records/device';

const FLAWLESS = 'R'.repeat(10);
const fresh = (id = 'id') => newGame(id, 'seed', 'untimed', bank.roots[0]);

/** Plays a level on in `state`. `R` and `W` are right and wrong drops caught; `r` and `w` fall. */
function play(state, script, words = []) {
  const drops = [...script].map((mark, at) => ({
    word: words[at] ?? `word${at}`,
    isRight: 'Rr'.includes(mark),
    lane: 0.5,
  }));
  const level = levelRules.start({ drops, level: 1, pace: 'untimed', field: FIELDS[5] });
  state.stage = { name: 'playing', play: level };
  const heard = [];
  while (state.stage.name === 'playing') {
    const catches = 'RW'.includes(script[level.caught.length]);
    for (const event of rules.step(state, [{ type: 'choose', catches }])) {
      if (event.type === 'landed')
        heard.push({ streak: sightOf(state).streak, ...STANDARD_SLOTS.game.feedback(event, state) });
    }
  }
  return heard;
}

describe('a streak', () => {
  test('ends at a wrong catch, and never at a drop that falls', () => {
    const heard = play(fresh(), 'RRrwRWRRw');
    expect(heard.slice(0, -1).map(({ streak }) => streak)).toEqual([1, 2, 2, 2, 3, 0, 1, 2]);
    expect(heard[2].sounds).toEqual(heard[3].sounds);
  });

  test('goes on through a level won, ends with one lost, and earns no points', () => {
    const state = fresh();
    play(state, FLAWLESS);
    play(state, 'RRRWRRRRRRRR');
    expect([bestStreakOf(state, state.stage.play), sightOf(state).streak, pointsOf(state)]).toEqual([
      13, 8, 20,
    ]);
    play(state, 'Rr');
    expect([bestStreakOf(state, state.stage.play), sightOf(state).streak, pointsOf(state)]).toEqual([
      9, 0, 20,
    ]);
  });

  test('climbs in pitch, gains a voice after ten, and is told at every five', () => {
    const state = fresh();
    const heard = [...play(state, FLAWLESS), ...play(state, FLAWLESS)];
    const chimes = heard.map(({ sounds }) => sounds.filter(([name]) => name === 'chime'));
    const rates = chimes.slice(1, 10).map(([[, { rate }]]) => rate);
    expect(rates).toEqual([...new Set(rates)].sort((a, b) => a - b));
    expect([0, 1, 11].map((at) => chimes[at].length)).toEqual([0, 1, 2]);
    expect(heard.flatMap(({ say }) => say.match(/\d+(?= in a row)/) ?? [])).toEqual(['5', '10', '15', '20']);
  });
});

test.each([
  ['WWWrR', ['word0', 'word1', 'word3']],
  ['wRWRR', ['word2', 'longest word', 'word1']],
  ['Rrrrr', ['word1', 'word2', 'longest word']],
])('after %s the three words shown are mistakes first, and one holds the root', (script, words) => {
  const state = fresh();
  play(state, script, script === 'WWWrR' ? [] : Object.assign([], { 3: 'longest word' }));
  expect(worthSeeing(state.stage.play).map(({ word }) => word)).toEqual(words);
});

test('a record is celebrated once, and a game that scored nothing is in no top 10', async () => {
  const arcade = await openArcade();
  const { game } = (await import('../../../src/games/rain/game')).STANDARD_SLOTS;
  const playerId = arcade.currentPlayer().id;
  async function placings(id, scripts) {
    const [state, seen] = [fresh(id), []];
    for (const script of scripts) {
      play(state, script);
      const trail = 'x'.repeat(state.finishedLevels.length);
      const keep = (row) => arcade.saveResult({ ...row, id, trail });
      const { place, isRecord } = await game.record({ state, playerId, trail }, keep);
      seen.push(isRecord ? 'record' : place);
    }
    return seen;
  }
  // As the first release stored it.
  await arcade.saveResult(result('old', 0, { game: 'rain', table: 'untimed' }));
  expect(await arcade.bestResults('rain', 'untimed')).toEqual([]);
  expect(await placings('a', ['W', FLAWLESS])).toEqual([null, 1]);
  expect(await placings('b', ['WW', FLAWLESS, FLAWLESS, 'Rr', FLAWLESS])).toEqual([null, 2, 'record', 1, 1]);
});

describe('buckets and skies', () => {
  test('unlock one at a time, all within the stars that the course holds', () => {
    const prices = SKINS.map(({ stars }) => stars).filter(Boolean);
    expect(prices.length).toBeGreaterThanOrEqual(12);
    expect(prices).toEqual([...new Set(prices)].sort((a, b) => a - b));
    expect(prices.at(-1)).toBeLessThan(3 * bank.units.flatMap(({ parts }) => parts).length);
    expect([0, 1, 2, 9999].map((stars) => nextSkin(stars)?.id)).toEqual(['cat', 'cat', 'sunset', undefined]);
  });

  test('a stored choice still opens', () => {
    const { look, unlocked } = JSON.parse(readFileSync('tests/fixtures/rain/looks.json', 'utf8'));
    const wears = (name) => SKINS.find((skin) => skin.name === name).wears;
    expect(lookOf(parse(CHOICES.schema, look))).toEqual({ ...wears('Ginger Cat'), ...wears('Sunset Beach') });
    expect(parse(UNLOCKS_SEEN.schema, unlocked[0].data)).toBe(true);
  });

  test('each is found by its id, and an unknown id leaves the plain look', () => {
    for (const skin of SKINS) {
      expect(lookOf({ ...CHOICES.defaults, [kindOf(skin)]: skin.id })).toEqual({
        ...PLAIN_LOOK,
        ...skin.wears,
      });
    }
    expect(lookOf({ version: 1, bucket: 'sunset', sky: 'from a later release' })).toEqual(PLAIN_LOOK);
  });
});
