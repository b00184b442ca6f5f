import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { openArcade } from '../records/device';

const saves = JSON.parse(readFileSync('tests/fixtures/assignments/desk-v1.json', 'utf8'));

test('what version 1 of the desk saved still opens, and deleting leaves none of it', async () => {
  const { writeSave } = await openArcade();
  for (const [key, data] of Object.entries(saves)) await writeSave(key, data, 'device');
  const desk = await import('../../../src/teacher/storage');
  const { assignments } = saves['teacher/assignments'];
  const id = assignments[0].code.slice(-7);
  const stored = () => Promise.all([desk.readShelf(), desk.readDraft(id), desk.readPasted(id)]);
  expect(await stored()).toMatchObject([
    assignments,
    { roots: saves[`teacher/draft/${id}`].roots },
    saves[`teacher/results/${id}`].text,
  ]);
  await desk.deleteAssignment(id);
  expect(await stored()).toEqual([[], undefined, '']);
});
