import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { loadKinds } from '../../../src/shell/kinds';
import { reopened } from '../stored';

const stored = JSON.parse(readFileSync('tests/fixtures/records/small-rows-v2.json', 'utf8'));
const kinds = await loadKinds();

test.each(Object.keys(stored))('%s, as version 2 stored it, opens unchanged', (key) => {
  const found = kinds.find((kind) => kind.key === key);
  expect(reopened(found, stored[key])).toEqual(stored[key]);
});
