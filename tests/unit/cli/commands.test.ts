import { execFile, execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { truncateSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { beforeAll, expect, test } from 'vitest';
import { pictureWords, specialWords } from '../../../src/games/cards/rules/picture-words';
import { boardRows } from '../../../src/games/dig/rules/board';
import { answerKey } from '../../../src/games/rain/rules/answer-key';
import { bank } from '../../../src/words/bank/bank';
import { scratch } from './scratch';

const COMMAND = resolve('bin/rainy-day-arcade.js');
const LIST =
  'aqua = water (aquarium, aquatic)\nzorb = roll (zorbing, zorball, zorbit, zorbster)\nport = carry\n';

function cli(args, cwd) {
  return new Promise((done) => {
    execFile(process.execPath, [COMMAND, ...args], { cwd, maxBuffer: Infinity }, (error, stdout, stderr) =>
      done({ status: error?.code ?? 0, stdout, stderr }),
    );
  });
}

async function lines(args, cwd) {
  const { status, stdout } = await cli(args.split(' '), cwd);
  expect(status).toBe(0);
  return stdout.trimEnd().split('\n');
}

const jsonLines = async (args, cwd) => (await lines(args, cwd)).map((line) => JSON.parse(line));

function expectRefusal({ status, stdout, stderr }, cause) {
  expect([status, stdout]).toEqual([1, '']);
  expect(stderr).toMatch(/^rainy-day-arcade: .+\n$/);
  expect(stderr).toMatch(cause);
}

beforeAll(() => {
  // Builds the command if it is stale.
  expect(String(execFileSync(process.execPath, ['scripts/cli.js', '--version']))).toMatch(
    /^\d+\.\d+\.\d+\n$/,
  );
}, 120_000);

test('help names every command, and the options of one', async () => {
  const help = (await lines('--help')).join('\n');
  for (const name of ['serve', 'export', 'words', 'bank', 'questions', 'rounds', 'boards', 'list'])
    expect(help).toContain(`  ${name}`);
  expect((await lines('boards --help')).join('\n')).toMatch(/--size <N> +cells a side/);
  expect(await lines('help boards')).toEqual(await lines('boards --help'));
  expect((await lines('help')).join('\n')).toBe(help);
});

test('words lists, once each, whatever Rain and Card Rush deal', async () => {
  const listed = await lines('words');
  expect(new Set(listed).size).toBe(listed.length);
  const levels = await jsonLines('rounds --seed 1 --count 30');
  const dealt = levels.flatMap(({ targets, distractors }) => [...targets, ...distractors]);
  const cards = [...pictureWords.map(({ word }) => word), ...specialWords];
  expect([...dealt, ...cards, 'uncle', 'aquabot'].filter((word) => !listed.includes(word))).toEqual([]);
});

test('bank prints every part, with sums that spell their words', async () => {
  const parts = await jsonLines('bank');
  const port = parts.find(({ id }) => id === 'port');
  expect(parts).toHaveLength(bank.parts.size);
  expect(port).toMatchObject({ kind: 'root', forms: ['port'], meaning: 'carry', unit: 1 });
  expect(port.words.find(({ word }) => word === 'transport')).toMatchObject({
    definition: 'to take people or goods from place to place',
    literal: 'carry across',
    sum: [
      { text: 'trans', part: 'trans' },
      { text: 'port', part: 'port' },
    ],
  });
  expect(port.distractors).toBeUndefined();
  const vetted = (await jsonLines('bank --distractors')).find(({ id }) => id === 'port');
  expect(['unicorn', 'transfer'].map((word) => vetted.distractors.includes(word))).toEqual([true, false]);
});

test("rounds prints the game's own answer key", async () => {
  const [first, second] = answerKey(bank, '-7');
  expect(await jsonLines('rounds --seed -7 --count 2')).toEqual([first, second]);
});

test('questions prints the fields of a check, on the course or on a list', async () => {
  const printed = await jsonLines('questions --seed 1 --count 20');
  expect(printed).toHaveLength(20);
  expect(Object.keys(printed[0])).toEqual(['part', 'kind', 'prompt', 'options', 'answer']);
  const listed = await jsonLines(
    'questions --seed 1 --count 60 --list roots.txt',
    scratch({ 'roots.txt': LIST }),
  );
  const answers = listed.map(({ options, answer }) => options[answer]);
  expect(new Set(listed.map(({ part }) => part)).size).toBe(3);
  expect(answers).toEqual(expect.arrayContaining(['carry', 'port', 'roll', 'zorb']));
});

test("boards prints the game's own boards, 10 a side unless told", async () => {
  const expected = (size) => [0, 1].map((index) => ({ rows: boardRows('class 6b', index, size) }));
  for (const [size, ...flags] of [[10], [14, '--size=14']]) {
    const { stdout } = await cli(['boards', '--seed', 'class 6b', '--count', '2', ...flags]);
    expect(stdout).toBe(
      expected(size)
        .map((board) => `${JSON.stringify(board)}\n`)
        .join(''),
    );
  }
});

test('list prints what the file holds, and no more', async () => {
  const [{ roots, notes }] = await jsonLines('list roots.txt', scratch({ 'roots.txt': LIST }));
  expect(roots[0]).toEqual({ forms: ['aqua'], meaning: 'water', words: ['aquarium', 'aquatic'] });
  expect([roots.length, notes]).toEqual([3, []]);
});

test('rounds counts its levels, and their distractors grow', async () => {
  const lines = await jsonLines('rounds --seed 6b --count 4');
  expect(lines.map(({ level, distractors }) => [level, distractors.length])).toEqual([
    [1, 30],
    [2, 32],
    [3, 34],
    [4, 36],
  ]);
});

test("rounds --list deals only the list's roots, with its own words", async () => {
  const folder = scratch({
    'roots.txt': `${LIST}blick = shine (blicker)`,
    'doubted.txt': `${LIST}geo: what we did on our trip to the coast (geology, geography, geometry)`,
    'thin.txt': 'blick = shine (blicker)',
  });
  const deal = (file) => cli(['rounds', '--seed', '1', '--count', '3', '--list', file], folder);
  const { stdout, stderr } = await deal('roots.txt');
  const levels = stdout
    .trimEnd()
    .split('\n')
    .map((line) => JSON.parse(line));
  expect(levels.map(({ meaning }) => meaning).sort()).toEqual(['carry', 'roll', 'water']);
  expect(levels.find(({ meaning }) => meaning === 'roll').targets).toContain('zorbing');
  expect(stderr).toMatch(/^.*Left out blick.*\n$/);
  const doubted = await deal('doubted.txt');
  expect(doubted.stdout).toBe(stdout);
  expect(doubted.stderr).toMatch(/Left out geo: May be misread/);
  expectRefusal(await deal('thin.txt'), /No part in this list can make a level. blick/);
});

test('a reader that leaves early ends a long run quietly', async () => {
  const child = spawn(process.execPath, [COMMAND, 'boards', '--seed', '1', '--count', '1000000']);
  const complaints = child.stderr.toArray();
  await once(child.stdout, 'data');
  child.stdout.destroy();
  expect((await once(child, 'exit'))[0]).toBe(0);
  expect(await complaints).toEqual([]);
});

test.each([
  ['wrods', /unknown command 'wrods'.*words/],
  ['help wrods', /unknown command 'wrods'.*words/],
  ['words --all', /unknown option '--all'/],
  ['words extra', /too many arguments/],
  ['rounds --count 1', /--seed <S>. not specified/],
  ['rounds --seed --count 1', /--seed.*needs a value/],
  ['rounds --seed= --count 1', /--seed.*needs a value/],
  ['rounds --seed 1 --seed 2 --count 1', /--seed.*given twice/],
  ['rounds --seed 1 --count 0', /--count.*must be a whole number/],
  ['rounds --seed 1 --count 1.5', /--count.*must be a whole number/],
  ['boards --seed 1 --count 99999999999999999999', /from 1 to 1000000/],
  ['boards --seed 1 --count 1 --size 8', /7, 10, 14/],
  ['--port 70000', /--port.*must be a whole number/],
  ['export', /missing.*DIR/],
  ['list no\nsuch.txt', /no such file/],
  ['list tests', /a folder/],
])('refuses %j on one line', async (args, cause) => expectRefusal(await cli(args.split(' ')), cause));

test('refuses an empty list, and one over the limit', async () => {
  const folder = scratch({ 'empty.txt': '', 'huge.txt': LIST });
  truncateSync(join(folder, 'huge.txt'), 6 * 1024 * 1024);
  expectRefusal(await cli(['list', 'empty.txt'], folder), /empty/);
  expectRefusal(await cli(['list', 'huge.txt'], folder), /5 MB/);
});
