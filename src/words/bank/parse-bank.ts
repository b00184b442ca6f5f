// The build's config loads this file too, and so its imports have extensions.
import { joinBank } from './packed-bank.ts';
import type { Bank, Part, Word } from './types.ts';

interface Row {
  cells: string[];
  fail: (problem: string) => never;
}

const ORIGINS = ['Greek', 'Latin', 'Greek and Latin'];
const LETTERS = /^[a-z]+$/;

/** A spreadsheet may save a cell in quotes. */
function unquoted(cell: string): string {
  return cell.replace(/^"(.*)"$/, (_, inner: string) => inner.replaceAll('""', '"')).trim();
}

function rowsOf(file: string, text: string): Row[] {
  return text.split(/\r?\n/).flatMap((line, index) => {
    const cells = line.split('\t').map((cell) => unquoted(cell.trim()));
    if (!cells.some(Boolean) || cells[0]?.startsWith('#')) return [];
    const fail = (problem: string): never => {
      throw new Error(`${file}, line ${index + 1} (${cells[0]}): ${problem}.`);
    };
    return [{ cells, fail }];
  });
}

function listIn(cell = ''): string[] {
  return cell.split(/[\s,]+/).filter(Boolean);
}

function parseRoot({ cells, fail }: Row): Part {
  const [id = '', formsCell, origin = '', meaning = ''] = cells;
  const forms = listIn(formsCell);
  if (!meaning) fail('it needs an id, forms, an origin and a meaning, with tabs between them');
  if (!/^[a-z]+(-[a-z]+)*$/.test(id)) fail('an id is lower-case letters and hyphens');
  if (forms.length === 0 || !forms.every((form) => LETTERS.test(form))) fail('forms are lower-case letters');
  if (!ORIGINS.includes(origin)) fail(`the origin must be one of: ${ORIGINS.join(', ')}`);
  return { id, forms, origin, meaning, words: [] };
}

function parseWord({ cells, fail }: Row, rootsById: Map<string, Part>): Word {
  const word = { text: cells[0] ?? '', roots: listIn(cells[1]), holds: listIn(cells[2]) };
  if (!LETTERS.test(word.text)) fail('a word is lower-case letters, with a tab after it');
  if (word.roots.length === 0) fail('it needs a root to be dealt under');
  [...word.roots, ...word.holds].forEach((id, index, ids) => {
    if (!rootsById.has(id)) fail(`roots.tsv has no root "${id}"`);
    if (ids.indexOf(id) !== index) fail(`it names the root "${id}" twice`);
  });
  return word;
}

/** Reads and checks the three files of the bank. */
export function parseBank(rootsText: string, wordsText: string, nearText: string): Bank {
  const rootsById = new Map<string, Part>();
  for (const row of rowsOf('roots.tsv', rootsText)) {
    const root = parseRoot(row);
    if (rootsById.has(root.id)) row.fail('an earlier line has this id');
    rootsById.set(root.id, root);
  }

  const words = new Map<string, Word>();
  for (const row of rowsOf('words.tsv', wordsText)) {
    const word = parseWord(row, rootsById);
    if (words.has(word.text)) row.fail('an earlier line has this word');
    words.set(word.text, word);
    for (const id of word.roots) {
      const root = rootsById.get(id) as Part;
      if (!root.forms.some((form) => word.text.includes(form))) row.fail(`it does not show the root "${id}"`);
    }
  }

  const nearMeanings = rowsOf('near-meanings.tsv', nearText).map(({ cells, fail }) => {
    const group = listIn(cells.join(' '));
    return group.length > 1 ? group : fail('a group needs two words or more');
  });

  // As they ship: under their first root, wherever the file has them.
  const grouped = [...rootsById.keys()].flatMap((id) =>
    [...words.values()].filter(({ roots }) => roots[0] === id),
  );
  return joinBank([...rootsById.values()], grouped, nearMeanings);
}

export function parseDefinitions(wordsText: string): Map<string, string> {
  return new Map(
    rowsOf('words.tsv', wordsText).map(({ cells: [word = '', , , definition = ''] }) => [word, definition]),
  );
}
