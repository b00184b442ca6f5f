import { readFileSync } from 'node:fs';
import { is, parse } from 'valibot';
import { expect, test } from 'vitest';
import { replay } from '../../../src/core/rules';
import { SLOT } from '../../../src/games/cards/game';
import { OPTIONS } from '../../../src/games/cards/options';
import { rules } from '../../../src/games/cards/rules/rules';
import { playGame, setupWith, typist } from '../../bots/cards-player';

const golden = (name) => JSON.parse(readFileSync(`tests/fixtures/cards/${name}.json`, 'utf8'));

// If one of these fails, the rules have changed: see docs/formats/cards.md.
test.each(['v1-first-letter', 'v1-whole-word', 'v1-untimed', 'v2-first-letter', 'v2-meanings'])(
  'the golden replay %s still gives its game',
  (name) => {
    const { saved, outcome } = golden(name);
    const { setup, log, tick } = parse(SLOT.schema, saved).runs[0].data;
    expect(replay(rules, setup, log, tick)).toMatchObject(outcome);
  },
);

test('a save of another version, or a damaged one, is refused', () => {
  const { saved } = golden('v1-untimed');
  const changes = [
    { version: 3 },
    { tick: 1e12 },
    { log: [[0, null]] },
    { setup: { ...saved.setup, words: [] } },
  ];
  expect(changes.filter((change) => is(SLOT.schema, { ...saved, ...change }))).toEqual([]);
});

test('options of version 1 still open', () => {
  expect(parse(OPTIONS.schema, golden('v1-choices'))).toMatchObject({ mode: 'word', layout: 'AZERTY' });
});

test('a seed, a set-up and a log decide the whole game, and its state survives JSON at any point', () => {
  const setup = setupWith({ seed: 5, mode: 'word' });
  const { state, log } = playGame(setup, typist(30, 0.05));
  expect(replay(rules, setup, log, Infinity)).toEqual(state);

  const halfway = JSON.parse(JSON.stringify(replay(rules, setup, log, state.tick / 2)));
  const rest = log.filter(([tick]) => tick >= halfway.tick);
  expect(replay({ ...rules, start: () => halfway }, setup, rest, Infinity)).toEqual(state);
  expect(replay(rules, { ...setup, seed: 6 }, log, Infinity).points).not.toBe(state.points);
});
