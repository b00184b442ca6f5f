// The build's config loads this file too, and so its imports have extensions.
import { meaningWords } from './meanings.ts';
import { parseSum } from './parse-sum.ts';
import { type Fail, listIn, phrasesIn, type Row, rowsOf } from './rows.ts';
import { PART_KINDS, WORD_CLASSES } from './types.ts';
import type { BankData, Explanation, Explanations, Teaching, Unit, Word } from './types.ts';

/** Gives the text of one of the bank's files, by its name without `.tsv`. */
export type ReadFile = (name: string) => string;

type PartData = BankData['parts'][number];
type Parts = Map<string, PartData>;

const LETTERS = /^[a-z]+$/;
const LANGUAGE = /^[A-Z][A-Za-z ]+$/;

/** Either "Latin" or, where the forms differ, "Latin: dorm somn; Greek: hypn". */
function parseOrigins(cell: string, forms: string[], fail: Fail): Record<string, string> {
  const origins = phrasesIn(cell).flatMap((phrase) => {
    const [language = '', named] = phrase.split(/\s*:\s*/);
    if (!LANGUAGE.test(language)) fail('an origin is a language, such as Latin, or Latin: somn; Greek: hypn');
    return (named ? listIn(named) : forms).map((form) => [form, language] as const);
  });
  for (const [form] of origins)
    if (!forms.includes(form)) fail(`its origin names "${form}", which is no form`);
  for (const form of forms) if (!origins.some(([named]) => named === form)) fail(`"${form}" has no origin`);
  return Object.fromEntries(origins);
}

function parsePart({ cells, fail }: Row): PartData {
  const [id = '', kindCell, formsCell, origin = '', meaning = '', picture = '', wordings] = cells;
  const families = phrasesIn(formsCell).map(listIn);
  const forms = families.flat();
  if (!picture) fail('it needs an id, a kind, forms, an origin, a meaning and a picture, with tabs between');
  if (!/^[a-z]+(-[a-z]+)*$/.test(id)) fail('an id is lower-case letters and hyphens');
  const kind = PART_KINDS.find((known) => known === kindCell) ?? fail('its kind is root, prefix or suffix');
  if (forms.length === 0 || !forms.every((form) => LETTERS.test(form))) fail('forms are lower-case letters');
  if (!meaning) fail('it needs a meaning');
  const origins = parseOrigins(origin, forms, fail);
  return { id, kind, forms, families, origins, meaning, picture, wordings: phrasesIn(wordings), senses: [] };
}

function partsIn(cell: string | undefined, parts: Parts, fail: Fail): PartData[] {
  return listIn(cell).map((id, index, ids) => {
    if (ids.indexOf(id) !== index) fail(`it names the part "${id}" twice`);
    return parts.get(id) ?? fail(`parts.tsv has no part "${id}"`);
  });
}

/** `askable` has every keyword that a prompt can be near to. */
function parseWord({ cells, fail }: Row, parts: Parts, askable: Set<string>): [Word, Explanation] {
  const [
    text = '',
    sumCell = '',
    dealtCell,
    hiddenCell,
    difficulty = '',
    fadedCell,
    definition = '',
    literal,
  ] = cells;
  if (!LETTERS.test(text)) fail('a word is lower-case letters, with a tab after it');
  const sum = parseSum(sumCell, text, parts, fail);
  const dealt = partsIn(dealtCell, parts, fail);
  const faded = partsIn(fadedCell, parts, fail);
  if (dealt.length === 0) fail('it needs a part to be dealt under');
  for (const { id, forms } of dealt) {
    if (!sum.some(({ part }) => part === id)) fail(`it is dealt under "${id}", which is not in its sum`);
    if (!forms.some((form) => text.includes(form))) fail(`it shows no form of "${id}"`);
  }
  for (const part of faded) if (!dealt.includes(part)) fail(`"${part.id}" is faded, but not dealt under`);
  if (!/^[1-5]$/.test(difficulty)) fail('its difficulty is a number from 1 to 5');
  if (!definition) fail('it needs a definition, in the seventh column');

  const inSum = sum.flatMap(({ part }) => parts.get(part ?? '') ?? []);
  const held = [...new Set([...dealt, ...inSum, ...partsIn(hiddenCell, parts, fail)])];
  const implied = new Set(held.flatMap(({ meaning }) => meaningWords(meaning)));
  const senses = meaningWords([definition, ...sum.flatMap(({ gloss }) => gloss ?? [])].join());
  const word = {
    text,
    parts: dealt.map(({ id }) => id),
    holds: held.map(({ id }) => id),
    difficulty: Number(difficulty),
    faded: faded.map(({ id }) => id),
    senses: senses.filter((keyword) => askable.has(keyword) && !implied.has(keyword)),
  };
  return [word, { sum, definition, literal: literal || undefined }];
}

/** Gives each word or -suffix of a line the part's meaning as a sense of its own. */
function noteCloseCalls({ cells: [id, cell], fail }: Row, parts: Parts, words: Map<string, Word>): void {
  const [part = fail('it needs a part')] = partsIn(id, parts, fail);
  const sense = meaningWords(part.meaning).slice(0, 1);
  for (const text of listIn(cell)) {
    const named = text.startsWith('-') ? parts.get(text.slice(1)) : words.get(text);
    if (!named) return fail(`the bank has no word "${text}"`);
    named.senses = [...new Set([...named.senses, ...sense])];
  }
}

function parseTeaching({ cells, fail }: Row, parts: Parts, words: Map<string, Word>): [string, Teaching] {
  const [idCell, wordsCell, makesCell, cognateCell] = cells;
  const [{ id } = fail('it needs a part')] = partsIn(idCell, parts, fail);
  const clearest = listIn(wordsCell);
  for (const word of clearest)
    if (!words.get(word)?.parts.includes(id)) fail(`"${word}" is not dealt under it`);
  const makes = listIn(makesCell).map(
    (named) => WORD_CLASSES.find((known) => known === named) ?? fail(`"${named}" is no kind of word`),
  );
  if (!cognateCell) return [id, { clearest, makes }];
  const [english = '', spanish = fail('a cognate is written like portable = portátil')] =
    cognateCell.split(/\s*=\s*/);
  return [id, { clearest, makes, cognate: { english, spanish } }];
}

function parseUnits(rows: Row[], parts: Parts): Unit[] {
  const placed = new Set<string>();
  return rows.map(({ cells: [name = '', cell], fail }, index) => {
    const ids = partsIn(cell, parts, fail).map(({ id }) => id);
    if (!name || ids.length === 0) fail('it needs a name and its parts, with a tab between');
    for (const id of ids) {
      if (placed.has(id)) fail(`an earlier unit has the part "${id}"`);
      placed.add(id);
    }
    return { number: index + 1, name, parts: ids };
  });
}

/** Reads and checks the files of the bank. */
export function parseBank(read: ReadFile): { data: BankData; explanations: Explanations } {
  const rowsIn = (name: string): Row[] => rowsOf(`${name}.tsv`, read(name));

  const parts: Parts = new Map();
  for (const row of rowsIn('parts')) {
    const part = parsePart(row);
    if (parts.has(part.id)) row.fail('an earlier line has this id');
    parts.set(part.id, part);
  }

  const nearMeanings = rowsIn('near-meanings').map(({ cells, fail }) => {
    const group = listIn(cells.join(' '));
    return group.length > 1 ? group : fail('a group needs two words or more');
  });
  const meanings = [...parts.values()].flatMap(({ meaning, wordings }) => [meaning, ...wordings]);
  const askable = new Set([...nearMeanings.flat(), ...meanings].flatMap(meaningWords));

  const words = new Map<string, Word>();
  const explanations: Explanation[] = [];
  for (const row of [...rowsIn('root-words'), ...rowsIn('affix-words')]) {
    const [word, explanation] = parseWord(row, parts, askable);
    if (words.has(word.text)) row.fail('an earlier line, here or in root-words.tsv, has this word');
    words.set(word.text, word);
    explanations.push(explanation);
  }
  for (const row of rowsIn('close-calls')) noteCloseCalls(row, parts, words);

  const teaching = rowsIn('teaching').map((row) => parseTeaching(row, parts, words));
  const units = parseUnits(rowsIn('units'), parts);
  return {
    data: { parts: [...parts.values()], words: [...words.values()], units, nearMeanings },
    explanations: { words: explanations, parts: Object.fromEntries(teaching) },
  };
}
