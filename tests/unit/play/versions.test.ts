import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { SLOT as CARDS } from '../../../src/games/cards/game';
import { SLOT as DIG } from '../../../src/games/dig/game';
import { STANDARD_SLOTS as RAIN } from '../../../src/games/rain/game';
import { endOf } from '../../../src/play/saved-runs';
import { opened, reopened } from '../stored';

const fixture = (version) => JSON.parse(readFileSync(`tests/fixtures/play/slots-v${version}.json`, 'utf8'));
const [stored, today] = [fixture(2), fixture(3)];

describe.each([
  ['cards', CARDS, /^Card Rush at [1-9][\d,]* points$/],
  ['dig', DIG, /^Dig in Normal Mode at 0:01\.\d\d$/],
  ['rain', RAIN, /^Greek & Latin Rain at level 2, with 13 points$/],
])('the slot of %s', (game, kind, says) => {
  const slot = opened(kind, stored[game]);
  const [run] = slot.runs;

  test('opens whole at versions 2 and 3, and one that version 1 cleared ends nothing', () => {
    expect(reopened(kind, stored[game]).runs).toMatchObject(
      stored[game].runs.map(({ id, data }) => ({ id, data })),
    );
    expect(reopened(kind, today[game])).toMatchObject(today[game]);
    for (const one of [slot, opened(kind, today[game])])
      expect(kind.describe(kind.merge(one, opened(kind, null)))[0]).toMatch(says);
  });

  test('keeps ended what version 2 had ended', () => {
    expect(kind.merge(slot, opened(kind, { version: 2, runs: [], ended: { [run.id]: 1 } })).runs).toEqual([]);
  });

  test('keeps a game whose other copy ended after less play, however long that sat idle', () => {
    const idle = { ...run, progress: run.progress.map(() => 0), tick: run.tick + 9999 };
    expect(kind.merge(slot, { version: 3, runs: [], ended: endOf(idle) }).runs).toEqual([run]);
  });
});
