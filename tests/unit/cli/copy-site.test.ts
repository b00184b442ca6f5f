import { cpSync, readdirSync, readFileSync, statSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { copySite } from '../../../src/cli/copy-site';
import { scratch } from './scratch';

const RECEIPT = '.rainy-day-arcade.json';
const OLD = { 'index.html': 'old page', 'sw.js': 'old worker', 'assets/app-1.js': 'old code' };
const NEW = { 'index.html': 'new page', 'sw.js': 'new worker', 'assets/app-2.js': 'new code' };

function contents(folder) {
  const paths = readdirSync(folder, { recursive: true }).filter(
    (path) => path !== RECEIPT && statSync(join(folder, path)).isFile(),
  );
  return Object.fromEntries(
    paths.map((path) => [path.replaceAll('\\', '/'), readFileSync(join(folder, path), 'utf8')]),
  );
}

test('makes the folder, and a second export changes nothing', () => {
  const target = join(scratch(), 'www', 'arcade');
  expect(copySite(scratch(NEW), target)).toBe(3);
  copySite(scratch(NEW), target);
  expect(contents(target)).toEqual(NEW);
});

test('replaces an earlier export, and leaves the files around it', () => {
  const theirs = { 'notes.txt': 'mine', 'assets/logo.svg': 'mine too' };
  const target = scratch(theirs);
  copySite(scratch(OLD), target);
  copySite(scratch(NEW), target);
  expect(contents(target)).toEqual({ ...NEW, ...theirs });
});

test('knows its own files from a receipt of format 1', () => {
  const target = scratch(OLD);
  cpSync('tests/fixtures/export/receipt-1.json', join(target, RECEIPT));
  copySite(scratch(NEW), target);
  expect(contents(target)).toEqual(NEW);
});

test.each([
  ["someone's page", { 'index.html': 'the school home page' }],
  ['a folder in the place of a file', { 'sw.js/inside.txt': 'mine' }],
  ['a file in the place of a folder', { assets: 'mine' }],
])('writes nothing when it meets %s', (_name, theirs) => {
  const target = scratch(theirs);
  expect(() => copySite(scratch(NEW), target)).toThrow(/Nothing was written/);
  expect(contents(target)).toEqual(theirs);
});

test('a file that was edited after the export is no longer its own', () => {
  const target = scratch();
  copySite(scratch(OLD), target);
  writeFileSync(join(target, 'assets/app-1.js'), 'edited');
  copySite(scratch(NEW), target);
  expect(contents(target)['assets/app-1.js']).toBe('edited');
  writeFileSync(join(target, 'index.html'), 'edited');
  expect(() => copySite(scratch(OLD), target)).toThrow(/Nothing was written/);
});

test('does not write through a link', () => {
  const [target, elsewhere] = [scratch(), scratch()];
  symlinkSync(elsewhere, join(target, 'assets'), 'junction');
  expect(() => copySite(scratch(NEW), target)).toThrow(/Nothing was written/);
  expect(contents(elsewhere)).toEqual({});
});

test.each(['{"format":1,"fil', '{"format":2,"files":{}}', '{"format":1,"files":{"../outside":"00"}}'])(
  'refuses the receipt %s',
  (receipt) => {
    const target = scratch({ [RECEIPT]: receipt });
    expect(() => copySite(scratch(NEW), target)).toThrow(/damaged or from a newer version/);
    expect(contents(target)).toEqual({});
  },
);
