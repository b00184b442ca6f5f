import fc from 'fast-check';
import { expect, test } from 'vitest';
import { EMPTY_DRAFT } from '../../../src/teacher/lists/draft';
import { mergeDrafts, withChange } from '../../../src/teacher/lists/stored-draft';
import { exportFile, importFile, openArcade, withDatabase } from '../records/device';
import { codeOf, fixture, LINK_1, LINK_2 } from './samples';

const { id } = LINK_1;
const first = fixture('desk-v1');

async function openDesk() {
  const arcade = await openArcade();
  const desk = {
    ...(await import('../../../src/teacher/store/shelf')),
    ...(await import('../../../src/teacher/store/kinds')),
    ...(await import('../../../src/teacher/store/version-1')),
    ...(await import('../../../src/teacher/lists/stored-draft')),
    ...(await import('../../../src/teacher/inbox/collect')),
    ...(await import('../../../src/teacher/store/collected')),
  };
  return {
    ...desk,
    arcade,
    names: async (of = id) => (await desk.readCodes(of)).map(({ turnIn }) => turnIn?.nickname ?? 'damaged'),
    /** Imports a backup, and then opens the desk. */
    take: async (file) => (await importFile(arcade, file, desk.KINDS), desk.moveVersion1()),
  };
}

/** A backup as the first release wrote it, long ago. */
function backupOf(saves) {
  const backup = fixture('../records/backup-v1');
  const rows = Object.entries(saves).map(([key, data]) => ({ playerId: '', key, data, date: 1772000000000 }));
  return new File([JSON.stringify({ ...backup, saves: rows })], 'backup.json');
}

const withText = (text) => ({ ...first, [`teacher/results/${id}`]: { version: 1, text } });

test('version 1 opens whole, with each code under its own assignment', async () => {
  const desk = await openDesk();
  const stray = codeOf({ nickname: 'Noah', assignmentId: LINK_2.id });
  await desk.take(
    backupOf(
      withText(
        `Liam was away\n${first[`teacher/results/${id}`].text}\tzoe@example.org\n${stray}\nAva: RAIN1-CUT`,
      ),
    ),
  );
  const [{ code, title, date }] = first['teacher/assignments'].assignments;
  expect(await desk.readShelf()).toMatchObject([{ code, title, date }]);
  const { version: _version, ...draft } = first[`teacher/draft/${id}`];
  expect(await desk.readMadeList(id)).toMatchObject({
    title: draft.title,
    parts: draft.roots,
    levels: draft.rounds,
  });
  expect([await desk.names(), await desk.names(LINK_2.id)]).toEqual([['Zoë', 'damaged'], ['Noah']]);
  expect((await desk.readCodes(id))[0].context).toBe('Zoë:\tzoe@example.org');
  expect(await desk.otherTextOf(id).read()).toMatchObject([{ data: { text: 'Liam was away' } }]);
});

test('version 2 opens', async () => {
  const desk = await openDesk();
  await desk.take(new File([JSON.stringify(fixture('desk-v2'))], 'backup.json'));
  expect(await desk.readShelf()).toMatchObject([{ code: LINK_2.code }]);
  expect(await desk.names(LINK_2.id)).toEqual(['Zoë']);
  expect((await desk.unfinishedList().read()).draft.parts).toMatchObject([{ forms: ['bio'] }]);
  expect((await desk.deskOptions.read()).site).toBe('https://school.example/arcade/');
});

test('a version 1 backup that comes later adds its codes, and brings back nothing that she deleted', async () => {
  const desk = await openDesk();
  await desk.take(backupOf(first));
  await desk.collectText(codeOf({ nickname: 'Ada' }));
  await desk.codesOf(id).remove([(await desk.readCodes(id))[0].id]);
  await desk.take(
    backupOf(withText(`${first[`teacher/results/${id}`].text}\n${codeOf({ nickname: 'Ben' })}`)),
  );
  expect(await desk.names()).toEqual(['Ada', 'Ben']);

  const undo = await desk.deleteAssignment(id);
  await desk.take(backupOf(first));
  const stored = await withDatabase((database) =>
    Promise.all(['saves', 'entries'].map((name) => database.getAll(name))),
  );
  expect(JSON.stringify(stored)).not.toMatch(/RAIN\d|Zoë/);
  await undo();
  expect([(await desk.readShelf()).length, await desk.names()]).toEqual([1, ['Ada', 'Ben']]);
  expect(await desk.readMadeList(id)).toBeDefined();
});

test('two devices pool their codes, and the later terms hold', async () => {
  const home = await openDesk();
  await home.saveAssignment(LINK_1.assignment);
  await home.collectText(codeOf({ nickname: 'Ada' }));
  const file = await exportFile(home.arcade);
  const school = await openDesk();
  await school.saveAssignment({ ...LINK_1.assignment, due: '2027-01-15' });
  await school.collectText(codeOf({ nickname: 'Ben' }));
  await school.take(file);
  expect(await school.names()).toEqual(['Ada', 'Ben']);
  expect(await school.readShelf()).toMatchObject([{ code: expect.stringMatching(/^3\./) }]);
});

test('a paste past the limit is refused, and files nothing', async () => {
  const desk = await openDesk();
  await desk.saveAssignment(LINK_1.assignment);
  expect((await desk.collectText(`${codeOf({ nickname: 'Ada' })}\n`.repeat(10_001))).problem).toContain(
    '10,000 codes',
  );
  expect(await desk.names()).toEqual([]);
});

test('a list changed in two tabs keeps every part that neither removed, in either order', () => {
  const partIn = (key) => ({ key, bankId: '', forms: [key], meaning: '', words: [], struck: [] });
  const start = { version: 2, draft: { ...EMPTY_DRAFT, parts: [...'abcd'].map(partIn) }, stamps: {} };
  const edit = (removed, added, settings, now) => {
    const parts = [...start.draft.parts.filter(({ key }) => !removed.includes(key)), ...added.map(partIn)];
    return mergeDrafts(start, withChange(start, { ...start.draft, ...settings, parts }, now));
  };
  const some = (keys) => fc.subarray([...keys]);
  fc.assert(
    fc.property(some('abcd'), some('efg'), some('abcd'), some('xyz'), (cutA, newA, cutB, newB) => {
      const [a, b] = [edit(cutA, newA, { title: 'Week 2' }, 5), edit(cutB, newB, { pace: 'gentle' }, 3)];
      const kept = [...'abcd'].filter((key) => ![...cutA, ...cutB].includes(key));
      for (const { draft } of [mergeDrafts(a, b), mergeDrafts(b, a), mergeDrafts(mergeDrafts(a, b), start)]) {
        expect(draft.parts.map(({ key }) => key).sort()).toEqual([...kept, ...newA, ...newB]);
        expect(draft).toMatchObject({ title: 'Week 2', pace: 'gentle' });
      }
    }),
    { seed: 6 },
  );
});
