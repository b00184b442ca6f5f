import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { routePasted } from '../../../src/teacher/list/route-pasted';
import { readPasted } from '../../../src/teacher/storage';
import { writeSave } from '../../../src/records/records';
import 'fake-indexeddb/auto';

const { code, handIn } = JSON.parse(readFileSync('tests/fixtures/assignments/hand-in-v1.json', 'utf8'));

test('codes pasted into the first box obey the limit of Results', async () => {
  const saved = { code: `1.x.${handIn.assignmentId}`, title: 'Week 1', rootCount: 3, date: 1 };
  await writeSave('teacher/assignments', { version: 1, assignments: [saved] }, 'device');
  expect(await routePasted(code)).toEqual({ address: `#/teacher/${handIn.assignmentId}/results` });
  expect((await routePasted(`${code}\n`.repeat(2000))).problem).toContain('2,000 codes');
  expect(await readPasted(handIn.assignmentId)).toBe(code);
});
