import { readFileSync } from 'node:fs';
import * as v from 'valibot';
import { expect, test } from 'vitest';
import { BUILD_SLOTS } from '../../../src/games/rain/build/game';
import { listing } from '../../../src/games/rain/listing';
import { rules } from '../../../src/games/rain/build/rules/rules';

const stored = JSON.parse(readFileSync('tests/fixtures/rain/build-v2.json', 'utf8'));

test('a game saved in mid-word opens whole, and plays to its end at another pace', () => {
  const slot = v.parse(BUILD_SLOTS.schema, stored);
  expect(slot.runs).toEqual(stored.runs);
  expect(BUILD_SLOTS.describe(slot)).toContain('Build, with 1 word built');

  const { state } = BUILD_SLOTS.game.save.format.read(slot.runs[0]);
  const events = rules.step(state, [{ type: 'show', field: state.field, pace: 'untimed' }]);
  while (!rules.isOver(state)) {
    const { column } = state.shower.drops.find(({ isRight }) => isRight);
    events.push(...rules.step(state, [{ type: 'choose', column }, { type: 'next' }]));
  }
  expect(events.filter(({ type }) => type === 'built')).toHaveLength(7);
});

test('a backup carries it', async () => {
  expect(await listing.loadKinds()).toContain(BUILD_SLOTS);
});
