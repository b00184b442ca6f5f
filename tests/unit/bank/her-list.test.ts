import { expect, test } from 'vitest';
import { resolveParts } from '../../../src/assignments/parts/resolve-part';
import { topUp } from '../../../src/assignments/parts/top-up';
import { bank } from '../../../src/words/bank/bank';
import { labelsOf } from '../../../src/words/bank/labels';
import { fairTexts } from './support';

const listed = (form, more) => ({ bankId: '', forms: [form], meaning: '', words: [], struck: [], ...more });
const top = (form, more = {}) => topUp(bank, listed(form, more));

test('-ette brings no other suffix, and yet their words never fall as wrong', () => {
  const { part, problem } = top('ette', { kind: 'suffix', meaning: 'small' });
  expect([labelsOf(part), problem]).toEqual(['-ette', '']);
  expect(part.words.filter((word) => !word.endsWith('ette'))).toEqual([]);
  expect(fairTexts(part).filter((word) => bank.words.get(word).holds.includes('cule'))).toEqual([]);
});

test('scrib brings script', () => {
  expect(top('scrib').part.forms).toEqual(['scrib', 'script']);
});

test('no spelling of any part brings one of another family', () => {
  const strays = [...bank.parts.values()]
    .filter(({ families }) => families.length > 1)
    .flatMap(({ id, families }) =>
      families.flatMap((family) =>
        family.flatMap((form) =>
          top(form, { bankId: id }).part.forms.filter((taught) => !family.includes(taught)),
        ),
      ),
    );
  expect(strays).toEqual([]);
});

test('the spellings that schools set alone have words enough', () => {
  const forms =
    'dorm luc via sacr sanct hemi ign hept jud bon publ poss gnos quart amphi somn hypn naut counter';
  expect(forms.split(' ').filter((form) => top(form).problem)).toEqual([]);
});

test('a spelling with too few words says what to add, and a link that was handed out with it still plays', () => {
  const { set, problem } = top('pus', { meaning: 'foot' });
  expect(problem).toBe('It has 2 words, and a level needs 4. Add words, or the spelling “pod”.');
  expect(resolveParts(bank, [set])[0].words).toEqual(expect.arrayContaining(['octopus', 'tripod']));
});

test.each([
  ['circum', 'prefix', 'circum-'],
  ['graph', 'suffix', '-graph'],
  ['struct', 'prefix', 'struct'],
  ['zz', 'suffix', '-zz'],
])('%s, listed as a %s, is %s', (form, kind, label) => {
  expect(labelsOf(resolveParts(bank, [top(form, { kind }).set])[0])).toBe(label);
});
