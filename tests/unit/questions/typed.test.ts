import { expect, test } from 'vitest';
import { labelOf } from '../../../src/words/bank/labels';
import { judgeTyped } from '../../../src/words/questions/typed';
import { COURSE, listed, partsOf } from './support';

test.each([
  ['un', ' UN- ', 'right'],
  ['scrib', 'script', 'right'],
  ['scrib', 'scrib/script', 'right'],
  ['scrib', 'scirb', 'right'],
  ['graph', 'grph', 'right'],
  ['graph', 'grapph', 'right'],
  ['graph', 'greph', 'right'],
  ['graph', 'graf', 'wrong'],
  ['phon', 'phone', 'right'],
  ['port', 'pord', 'wrong'],
  ['port', 'port tele vis', 'wrong'],
  ['port', '-', 'wrong'],
  ['port', 'carry', 'wrong'],
  ['micro', 'macro', 'wrong'],
  ['port', 'fer', 'another'],
  ['un', 'non', 'another'],
  ['un', 'pre', 'wrong'],
])('for %s, “%s” is %s', (id, typed, verdict) => {
  expect(judgeTyped(typed, partsOf([id])[0])).toBe(verdict);
});

test('every spelling in the course is right for its part', () => {
  const refused = COURSE.flatMap((part) =>
    part.forms.filter((form) => judgeTyped(labelOf(part, form), part) !== 'right'),
  );
  expect(refused).toEqual([]);
});

test('a spelling that she did not teach, or another of her own parts, costs nothing', () => {
  const parts = listed(
    '-ette = small\nzorb = bounce (zorbing, zorbed, zorber, zorbful)\nblip = bounce (blips, blipped, blipper, blippy)',
  );
  expect(judgeTyped('cule', parts[0], parts)).toBe('another');
  expect(judgeTyped('blip', parts[1], parts)).toBe('another');
});
