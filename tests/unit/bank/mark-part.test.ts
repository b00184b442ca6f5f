import { expect, test } from 'vitest';
import { bank } from '../../../src/words/bank/bank';
import { markPart } from '../../../src/words/bank/mark-part';

test.each([
  ['construction', ['stru', 'struct'], 'con[struct]ion'],
  ['Manuscript', ['man', 'manu'], '[Manu]script'],
  ['teléfono', ['tele'], '[telé]fono'],
  ['tele\u0301fono', ['tele'], '[tele\u0301]fono'],
  ['e\u0301ruption', ['rupt'], 'e\u0301[rupt]ion'],
  ['biology', ['-LÓGY'], 'bio[logy]'],
  ['invincible', ['in'], '[in]vincible'],
  ['interpreter', ['er'], 'interpret[er]'],
  ['postpone', ['pos', 'pon'], 'post[pon]e'],
  ['postpone', ['post'], '[post]pone'],
  ['posture', ['pos', 'pon'], '[pos]ture'],
  ['subterranean', ['terr'], 'sub[terr]anean'],
  ['mango', ['chir'], 'mango[]'],
  ['mango', ['', '-'], 'mango[]'],
])('marks %s by %j as %s', (word, forms, expected) => {
  const [before, root, after] = markPart(word, forms);
  expect(`${before}[${root}]${after}`).toBe(expected);
});

test('marks an affix at its own end', () => {
  expect(markPart('eraser', ['er', 'or'], 'suffix')).toEqual(['eras', 'er', '']);
  expect(markPart('coconspirator', ['co', 'con'], 'prefix')).toEqual(['', 'co', 'conspirator']);
});

test('marks one of its forms in every word of every root, and loses no letter', () => {
  for (const { forms, words } of bank.roots) {
    for (const word of words) {
      const parts = markPart(word, forms);
      expect(forms).toContain(parts[1]);
      expect(parts.join('')).toBe(word);
    }
  }
});
