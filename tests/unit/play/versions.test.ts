import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { SLOT as CARDS } from '../../../src/games/cards/game';
import { SLOT as DIG } from '../../../src/games/dig/game';
import { STANDARD_SLOTS as RAIN } from '../../../src/games/rain/game';
import { opened, reopened } from '../stored';

const stored = JSON.parse(readFileSync('tests/fixtures/play/slots-v2.json', 'utf8'));

test.each([
  ['cards', CARDS, /^Card Rush at [1-9][\d,]* points$/],
  ['dig', DIG, /^Dig in Normal Mode at 0:01\.\d\d$/],
  ['rain', RAIN, /^Greek & Latin Rain at level 2, with 13 points$/],
])(
  'the slot of %s opens whole at version 2, and one that version 1 cleared ends nothing',
  (game, kind, says) => {
    const slot = opened(kind, stored[game]);
    expect(reopened(kind, stored[game])).toMatchObject(stored[game]);
    expect(kind.describe(kind.merge(slot, opened(kind, null)))[0]).toMatch(says);
  },
);
