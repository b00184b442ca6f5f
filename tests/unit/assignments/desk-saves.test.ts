import fc from 'fast-check';
import { expect, test } from 'vitest';
import { EMPTY_DRAFT } from '../../../src/teacher/lists/draft';
import { mergeDrafts, withChange } from '../../../src/teacher/lists/stored-draft';
import { DESK_OPTIONS } from '../../../src/teacher/store/options';
import { emptyDesk } from '../classes/desk';
import { codeOf, fixture, LINK_1, LINK_2 } from './samples';

const { id } = LINK_1;
const first = fixture('desk-v1');

async function openDesk(device) {
  const desk = await emptyDesk(device);
  const codes = async (of = id) =>
    (await desk.readBook({ assignmentId: of })).facts.submissions.filter(
      ({ assignmentId }) => assignmentId === of,
    );
  return {
    ...desk,
    codes,
    names: async (of) => (await codes(of)).map(({ nickname }) => nickname || 'damaged'),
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
  expect((await desk.codes())[0]).toMatchObject({ name: 'Zoë', email: 'zoe@example.org' });
  expect(await desk.arcade.collectionOf(desk.OTHER_TEXT, id).read()).toMatchObject([
    { data: { text: 'Liam was away' } },
  ]);
});

test('version 2 opens', async () => {
  const desk = await openDesk();
  await desk.take(new File([JSON.stringify(fixture('desk-v2'))], 'backup.json'));
  expect(await desk.readShelf()).toMatchObject([{ code: LINK_2.code }]);
  expect(await desk.names(LINK_2.id)).toEqual(['Zoë']);
  expect((await desk.unfinishedList().read()).draft.parts).toMatchObject([{ forms: ['bio'] }]);
  expect((await desk.arcade.optionsOf(DESK_OPTIONS).read()).site).toBe('https://school.example/arcade/');
});

test('a version 1 backup that comes later adds its codes, and brings back nothing that she deleted', async () => {
  const desk = await openDesk();
  await desk.take(backupOf(first));
  await desk.paste(codeOf({ nickname: 'Ada' }));
  const codes = await desk.codes();
  await desk.removeSubmissions([codes[0]], codes);
  await desk.take(
    backupOf(withText(`${first[`teacher/results/${id}`].text}\n${codeOf({ nickname: 'Ben' })}`)),
  );
  expect((await desk.names()).sort()).toEqual(['Ada', 'Ben']);

  const undo = await desk.together([desk.deleteAssignment(id), desk.forgetDrafts(id)]);
  await desk.take(backupOf(first));
  expect(await desk.stored()).not.toMatch(/RAIN\d|Zoë/);
  await undo();
  expect([(await desk.readShelf()).length, (await desk.names()).sort()]).toEqual([1, ['Ada', 'Ben']]);
  expect(await desk.readMadeList(id)).toBeDefined();
});

test('two devices pool their codes, and the later terms hold', async () => {
  const home = await openDesk('home');
  await home.saveAssignment(LINK_1.assignment);
  await home.paste(codeOf({ nickname: 'Ada' }));
  const file = await home.backup();
  const school = await openDesk();
  await school.saveAssignment({ ...LINK_1.assignment, due: '2027-01-15' });
  await school.paste(codeOf({ nickname: 'Ben' }));
  await school.take(file);
  expect(await school.names()).toEqual(['Ada', 'Ben']);
  expect(await school.readShelf()).toMatchObject([{ code: expect.stringMatching(/^3\./) }]);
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
