import falseFriends from 'virtual:false-friends';
import { describe, expect, test } from 'vitest';
import { nextDrop } from '../../../src/games/rain/rules/level';
import { dealStorm } from '../../../src/games/rain/storm/deal';
import { STORM_SLOTS } from '../../../src/games/rain/storm/game';
import { atPace, newStorm, rules } from '../../../src/games/rain/storm/rules';
import { bank } from '../../../src/words/bank/bank';
import { fairDistractors } from '../../../src/words/bank/fairness';
import { opened } from '../stored';

const partsOf = (unit) => bank.units[unit].parts.map((id) => bank.parts.get(id));
const deal = (from, seed = 'seed') => dealStorm(bank, falseFriends, from, seed);
const dropsOf = (waves) => waves.flatMap(({ drops }) => drops);
const own = (form, meaning, words) => {
  return {
    id: `own:${form}`,
    kind: 'root',
    forms: [form],
    meaning,
    words,
    origin: '',
    picture: '',
    unit: null,
  };
};
const [SNOW, APE] = [own('niv', 'snow', ['nival']), own('pithec', 'ape', ['pithecoid', 'pithecine'])];

/** Answers an Untimed storm until `count` more drops are down. */
function answer(state, count, wants = (drop) => drop.isRight) {
  for (let left = count; left > 0 && !rules.isOver(state);) {
    const drop = nextDrop(state.play);
    const events = rules.step(state, drop ? [{ type: 'choose', catches: wants(drop) }] : []);
    left -= events.filter(({ type }) => type === 'landed').length;
  }
  return state;
}

describe('the deal', () => {
  test('of every unit is fair under each meaning, changes it at each wave, and mixes in earlier parts', () => {
    for (let unit = 1; unit < bank.units.length; unit++) {
      const waves = deal({ parts: partsOf(unit), earlier: partsOf(unit - 1) }, `${unit}`);
      expect(new Set(waves.map(({ part }) => part.id)).size).toBe(8);
      expect(waves.filter(({ part }) => bank.units[unit].parts.includes(part.id))).toHaveLength(6);
      for (const { part, drops } of waves) {
        const whole = bank.parts.get(part.id);
        const fair = fairDistractors(bank, whole).map(({ text }) => text);
        const friends = falseFriends[part.id] ?? [];
        for (const { word, isRight, isFalseFriend } of drops)
          expect((isRight ? whole.words : isFalseFriend ? friends : fair).includes(word), word).toBe(true);
        expect(drops.filter(({ isFalseFriend }) => isFalseFriend)).toHaveLength(Math.min(1, friends.length));
      }
    }
  });

  test.each([[[SNOW]], [[SNOW, APE]], [[bank.parts.get('port')]], [bank.roots.slice(0, 30)]])(
    'of a teacher’s list %# has 20 right drops of 40, and a knower’s full score',
    (parts) => {
      const waves = deal({ parts });
      expect(dropsOf(waves)).toHaveLength(40);
      expect(dropsOf(waves).filter(({ isRight }) => isRight)).toHaveLength(20);
      const repeats = waves.filter(({ part }, index) => part.id === waves[index - 1]?.part.id);
      expect(repeats).toHaveLength(parts.length > 1 ? 0 : 3);
      expect(answer(newStorm('', waves, 'untimed'), 40).points).toBe(700 + 50 * waves.length);
    },
  );
});

describe('a storm', () => {
  const waves = deal({ parts: partsOf(5) });
  const scripted = (marks) => [
    { ...waves[0], drops: [...marks].map((mark) => ({ word: 'word', isRight: mark === 'R', lane: 0.5 })) },
  ];

  test('boosts every third catch in a row, and a wrong catch costs 10 and the boost', () => {
    const state = newStorm('', scripted('WRRRRWR'), 'untimed');
    const points = Array.from({ length: 7 }, () => answer(state, 1, () => true).points);
    expect(points).toEqual([0, 10, 20, 30, 50, 40, 50]);
  });

  test.each([
    [0.5, 65],
    [0.58, 60],
  ])('gives a bucket at %f under a drop in the middle %i', (lane, points) => {
    const state = newStorm('', scripted('R'), 'standard');
    while (!rules.isOver(state)) rules.step(state, [{ type: 'aim', lane }]);
    expect(state.points).toBe(points);
  });

  test('changes its meaning only once every drop is down, and then holds the rain', () => {
    const state = newStorm('', waves, 'standard');
    while (!rules.isOver(state)) {
      const { play } = state;
      rules.step(state, []);
      if (state.play !== play)
        expect([play.caught.length, state.play.clock, state.play.holdTicks]).toEqual([5, 0, 120]);
    }
    expect(state.finished).toHaveLength(8);
  });

  test('keeps its points through a change of pace, and counts under the slowest', () => {
    const state = answer(newStorm('', waves, 'untimed'), 7);
    const quicker = atPace(state, 'standard');
    expect([quicker.points, quicker.slowest, quicker.play.caught.length]).toEqual([
      state.points,
      'untimed',
      2,
    ]);
    expect(atPace(newStorm('', waves, 'standard'), 'gentle').slowest).toBe('gentle');
  });

  test('is stored whole', () => {
    const data = { ...answer(newStorm('daily', waves, 'untimed'), 7), day: 20_000 };
    const run = { id: 'id', progress: [1], tick: 1, revision: 1, trail: '', chosenAt: 0, data };
    const stored = JSON.parse(JSON.stringify({ version: 3, runs: [run], ended: {} }));
    expect(opened(STORM_SLOTS, stored).runs[0].data).toEqual(data);
  });
});
