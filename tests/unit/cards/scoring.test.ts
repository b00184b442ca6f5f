import { describe, expect, test } from 'vitest';
import { accuracy, mostMissedKeys } from '../../../src/games/cards/rules/figures';
import { rules } from '../../../src/games/cards/rules/rules';
import { CROSSING, emptyTable, idle, lay, type, typesOf } from './table';

function takeAt(state, share) {
  lay(state, 'cat', share);
  return type(state, 'c')[0];
}

describe('points', () => {
  test('three takes a quarter of the way across, then one halfway, score 150, 190, 230 and 100', () => {
    const state = emptyTable();
    expect([0.25, 0.25, 0.25, 0.5].map((share) => takeAt(state, share).points)).toEqual([150, 190, 230, 100]);
    expect(state.points).toBe(670);
    expect(state.tally.bestStreak).toBe(3);
  });

  test.each([
    [0, 'GREAT', 200],
    [79, 'GREAT', 134],
    [80, 'OK', 133],
    [159, 'OK', 68],
    [160, 'BAD', 67],
    [239, 'BAD', 1],
  ])('at tick %i of 240 a take is %s and worth %i', (age, alert, points) => {
    expect(takeAt(emptyTable(), age / CROSSING)).toMatchObject({ alert, points });
  });

  test('a run of OK adds 20 a take, and a run of BAD nothing', () => {
    const state = emptyTable();
    expect([0.5, 0.5, 0.5, 0.75, 0.75].map((share) => takeAt(state, share).points)).toEqual([
      100, 120, 140, 50, 50,
    ]);
  });

  test('a wrong key ends the bonus', () => {
    const state = emptyTable();
    takeAt(state, 0.25);
    type(state, 'x');
    idle(state, 60);
    expect(takeAt(state, 0.25).points).toBe(150);
  });

  test('a lost card ends the bonus', () => {
    const state = emptyTable();
    takeAt(state, 0.25);
    lay(state, 'dog');
    idle(state, CROSSING);
    expect(takeAt(state, 0.25).points).toBe(150);
  });
});

describe('lives', () => {
  test('each card that leaves costs one of three, and the last ends the game', () => {
    const state = emptyTable();
    for (const lives of [2, 1, 0]) {
      lay(state, 'cat');
      expect(idle(state, CROSSING - 1)).toEqual([]);
      expect(typesOf(idle(state, 1))).toEqual(lives > 0 ? ['lost'] : ['lost', 'over']);
      expect(state.lives).toBe(lives);
    }
    const ended = structuredClone(state);
    expect(type(state, 'c')).toEqual([]);
    expect(state).toEqual(ended);
  });

  test('two cards that leave together on the last life leave none, not fewer', () => {
    const state = { ...emptyTable(), lives: 1 };
    lay(state, 'cat');
    lay(state, 'dog');
    idle(state, CROSSING);
    expect(state).toMatchObject({ lives: 0, isOver: true });
  });

  test.each([
    [1, 2],
    [3, 3],
  ])('a life card turns %i lives into %i', (lives, after) => {
    const state = { ...emptyTable(), lives };
    lay(state, 'life', 0, 'life');
    type(state, 'l');
    expect(state.lives).toBe(after);
  });

  test.each(['life', 'freeze'])('a missed %s card costs neither a life nor the bonus', (kind) => {
    const state = emptyTable();
    takeAt(state, 0.25);
    lay(state, kind, 0, kind);
    expect(typesOf(idle(state, CROSSING))).toEqual(['passed']);
    expect(state.lives).toBe(3);
    expect(takeAt(state, 0.25).points).toBe(190);
  });

  test('ending the game keeps its points', () => {
    const state = emptyTable();
    takeAt(state, 0);
    expect(typesOf(rules.step(state, ['quit']))).toEqual(['over']);
    expect(state).toMatchObject({ points: 200, isOver: true });
  });
});

test('a freeze stops the cards, their clocks and the dealing for 3 s, and cards can still be taken', () => {
  const state = emptyTable();
  lay(state, 'cat', 0.25);
  const dog = lay(state, 'dog', 0.5);
  lay(state, 'freeze', 0, 'freeze');
  state.wait = 1;
  type(state, 'f');
  expect(idle(state, 178)).toEqual([]);
  expect(type(state, 'c')).toMatchObject([{ points: 150 + 40 }]);
  expect(dog.age).toBe(120);
  expect(typesOf(idle(state, 1))).toEqual(['dealt']);
  expect(dog.age).toBe(121);
});

test('the summary counts right keys, and blames the key that was wanted', () => {
  const state = emptyTable();
  lay(state, 'dog');
  for (const key of 'xz') {
    type(state, key);
    idle(state, 60);
  }
  type(state, 'd');
  lay(state, 'cat');
  idle(state, CROSSING);
  expect(accuracy(state.tally)).toBe(33);
  expect(mostMissedKeys(state.tally)).toEqual([
    ['d', 2],
    ['c', 1],
  ]);
});
