import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { expect, test } from 'vitest';
import { scratch } from './cli/scratch';

/** From the bottom up. */
const LAYERS =
  'core files words learning platform records ui play games course assignments teacher shell'.split(' ');
const importing = (path) => `export { thing } from '${path}';`;
const using = (code) => `export const thing = ${code};`;

/** Each is the folder of a file under src/, and its one line. */
const FORBIDDEN = [
  ...LAYERS.flatMap((layer, index) =>
    [...LAYERS.slice(index + 1), 'cli'].map((above) => [
      layer === 'games' ? 'games/new' : layer,
      importing(`${layer === 'games' ? '../' : ''}../${above}/thing`),
    ]),
  ),
  ['games/new/mode/rules', importing('../../screens/play')],
  ['cli', importing('../ui/screen')],
  ['games/new', importing('../rain/listing')],
  ['games/rain', using("import('../new/listing')")],
  ['games/new/view', importing('../../dig/rules/grid')],
  ['games/new/view/parts', importing('../../../dig/rules/grid')],
  ['games/new', importing('idb')],
  ['games/new', importing('../../records/store')],
  ['games/new', importing('../../records/database')],
  ['games/new/screens', importing('../../../records/database')],
  ...['play', 'ui', 'assignments', 'teacher', 'shell'].map((layer) => [
    layer,
    importing('../records/database'),
  ]),
  ...[
    'preact',
    '../view/paint',
    '../../dig/rules/grid',
    '../../../platform/sound',
    '../../../ui/field',
    '../../../records/records',
    '../../../play/run',
  ].map((path) => ['games/new/rules', importing(path)]),
  ...['new Date()', 'Date.now()', 'performance.now()', 'Math.random()', 'Math.sin(1)', 'document'].flatMap(
    (code) =>
      ['games/new/rules', 'games/new/mode/rules', 'core', 'words', 'learning'].map((folder) => [
        folder,
        using(code),
      ]),
  ),
];
const ALLOWED = [
  ['games/new', importing('../listing')],
  ['games/new', importing('../../records/records')],
  ['games/new/screens', importing('../rules/game')],
  ['games/new/screens', importing('../../../play/run')],
  ['games/new/rules', importing('../../../words/bank/types')],
  ['games/new/view', using('Math.sin(1)')],
  ['records', importing('idb')],
];

test('the linter refuses each forbidden import and global, in a game that it has never heard of too', () => {
  const cases = [...FORBIDDEN, ...ALLOWED];
  const pathOf = (index) => `src/${cases[index][0]}/case${index}.ts`;
  const cwd = scratch({
    '.oxlintrc.json': readFileSync('.oxlintrc.json', 'utf8'),
    ...Object.fromEntries(cases.map(([, line], index) => [pathOf(index), line])),
  });
  const linter = resolve('node_modules/oxlint/bin/oxlint');
  const { stdout } = spawnSync(process.execPath, [linter, '--format=json'], { cwd, encoding: 'utf8' });
  const refused = JSON.parse(stdout)
    .diagnostics.filter(({ code }) => code.includes('no-restricted'))
    .map(({ filename }) => filename.replaceAll('\\', '/'));
  expect(cases.filter((_, index) => refused.includes(pathOf(index)))).toEqual(FORBIDDEN);
});
