// The door: a file or a paste becomes blocks, each sheet is read by its best layout, and their roots are gathered.
import { counted } from '../../core/text';
import type { Sheet } from '../../files/blocks';
import { readFileBlocks, readPastedBlocks } from '../../files/read-blocks';
import { type Entry, identityOf, quoted, REPEAT, type Row } from './layouts/findings';
import { type Judged, natureOf, weeded } from './layouts/judge';
import { readByBestLayout, rowsOf } from './layouts/layouts';
import { rowsOfStudents } from './layouts/scores';
import { unaccountedFor } from './layouts/unaccounted';
import { ListRefusal, MAX_PARTS, PASTE_INSTEAD } from '../../files/refusal';
import type { ColumnChoices, ListedPart, ListReading } from './types';

const MAX_NOTES = 5000;
const MAX_SOURCE_LINES = 12;
const MAX_SOURCE_LETTERS = 300;
const ADVICE = 'Put each root, prefix or suffix on a line with its meaning, like “aud = hear”.';
const REFUSALS = {
  empty: 'This list is empty. Choose another file, or paste the list.',
  vocabulary: `These look like vocabulary words, not roots. ${ADVICE}`,
  other: `No list of roots was found in this text. ${ADVICE}`,
  tooMany: `This list is over the limit of ${counted(MAX_PARTS, 'part')}. Split it into shorter lists.`,
};

const quote = (place: string, row: Row): string => `${place} ${row.line}${row.text && `: ${quoted(row)}`}`;

/** A sheet among others must plainly be a list, so that a roster gives no roots. */
function readSheet({ blocks, isHidden }: Sheet, isAlone: boolean, choices: ColumnChoices): Judged {
  const rows = blocks.flatMap(rowsOf);
  const students = rowsOfStudents(rows);
  const found = weeded(readByBestLayout(isHidden ? [] : rows.filter((row) => !students.has(row)), choices));
  for (const row of students)
    found.skips.push({ row: { ...row, text: '' }, reason: 'a student, or a score' });
  const isChosen = [...found.tables.keys()].some((id) => choices[id]);
  const nature = isChosen ? 'roots' : natureOf(found);
  if (nature === 'roots' || (nature === 'perhaps' && isAlone)) return { ...found, nature };
  const reason = isHidden ? 'a hidden sheet' : 'this sheet holds no list of word parts';
  // Notes are stored and backed up, so they quote nothing of what may be a roster.
  const skips = rows.slice(0, 1).map((row) => ({ row: { ...row, text: '' }, reason }));
  return { entries: [], tables: new Map(), skips, nature };
}

/** Names each section by the headings that tell it from the others: a title over them all is left out. */
function sectionNames(paths: string[][]): string[] {
  const isShared = (heading: string): boolean => paths.every((path) => path.includes(heading));
  const titles = (paths[0] ?? []).filter(isShared);
  const names = paths.map((path) => path.filter((heading) => !titles.includes(heading)).join(' · '));
  return names.some(Boolean) ? names.map((name, at) => name || (paths[at]?.at(-1) ?? 'First parts')) : names;
}

/** Adds an entry to the roots, joined to any that it repeats. Returns whether it brought anything new. */
function gather(roots: Map<string, ListedPart>, entry: Entry, place: string, section = ''): boolean {
  const { forms, meaning, words, kind, doubt, row, rows } = entry;
  const earlier = roots.get(identityOf(entry));
  const root = earlier ?? { forms: [...forms], meaning, words: [], ...(kind && { kind }), source: [] };
  const had = root.words.length;
  if (had < MAX_PARTS) root.words = [...new Set([...root.words, ...words])].slice(0, MAX_PARTS);
  const isNewSection = section !== '' && !root.sections?.includes(section);
  if (isNewSection) (root.sections ??= []).push(section);
  if (!earlier || root.words.length > had) {
    const lines = rows.map(({ text, line }) => ({
      text: text.slice(0, MAX_SOURCE_LETTERS),
      isUsed: line >= row.line,
    }));
    root.source = [...root.source, ...lines].slice(0, MAX_SOURCE_LINES);
    if (doubt) root.doubt ??= { reason: doubt, source: quote(place, row) };
  }
  if (roots.set(identityOf(entry), root).size > MAX_PARTS) throw new ListRefusal(REFUSALS.tooMany);
  return !earlier || root.words.length > had || isNewSection;
}

/** A student's copy repeats the key with its meanings left blank. */
function fillBlanks(entries: Entry[]): void {
  const keys = new Map(entries.filter(({ meaning }) => meaning).map((key) => [key.forms.join(), key]));
  for (const entry of entries) entry.meaning ||= keys.get(entry.forms.join())?.meaning ?? '';
}

/** The roots of all sheets, and a note on each line left out. */
function readSheets(sheets: Sheet[], choices: ColumnChoices): ListReading {
  const filled = sheets.filter(({ blocks }) => blocks.length > 0);
  if (filled.length === 0) throw new ListRefusal(REFUSALS.empty);
  const read = filled.map((sheet) => {
    const place = sheets.length > 1 ? `Sheet “${sheet.name}”, row` : sheet.name ? 'Row' : 'Line';
    return { name: sheet.name, place, ...readSheet(sheet, filled.length === 1, choices) };
  });
  const paths = read.flatMap(({ name, entries }) => entries.map(({ section }) => [name, ...section]));
  const sections = sectionNames(paths.map((path) => [...new Set(path)].filter(Boolean))).values();
  const roots = new Map<string, ListedPart>();
  fillBlanks(read.flatMap(({ entries }) => entries));
  const skipped = read.flatMap(({ place, entries, skips }) => {
    const unused = new Map(skips.map(({ row }) => [row.line, row.text && row]));
    for (const { row, rows } of entries)
      rows.unshift(
        ...[2, 1].flatMap((up) => unused.get(row.line - up) || []).filter(({ line }) => unused.delete(line)),
      );
    const repeats = entries.filter((entry) => !gather(roots, entry, place, sections.next().value));
    const all = [...skips, ...repeats.map(({ row }) => ({ row, reason: REPEAT }))];
    return all.sort((a, b) => a.row.line - b.row.line).map((skip) => ({ place, ...skip }));
  });
  const isVocabulary = read.some(({ nature }) => nature === 'vocabulary');
  if (roots.size === 0) throw new ListRefusal(isVocabulary ? REFUSALS.vocabulary : REFUSALS.other);
  const notes = skipped.slice(0, MAX_NOTES).map((skip) => `${quote(skip.place, skip.row)} (${skip.reason})`);
  if (skipped.length > MAX_NOTES)
    notes.push(`${counted(skipped.length - MAX_NOTES, 'more line')} had no new part.`);
  const lists = read.filter(({ entries }) => entries.length > 0);
  const where = (name: string): string => (lists.length > 1 ? `Sheet “${name}”: ` : '');
  const doubts = lists.flatMap((list) => unaccountedFor(list).map((doubt) => where(list.name) + doubt));
  const tables = new Map(lists.flatMap((list) => [...list.tables]));
  return { parts: [...roots.values()], notes: [...new Set(notes)], doubts, tables: [...tables.values()] };
}

/** Reads anything that a teacher might paste. Throws a `ListRefusal` if it holds no list. */
export function readListText(text: string, html = '', choices: ColumnChoices = {}): ListReading {
  try {
    return readSheets(readPastedBlocks(text, html), choices);
  } catch (error) {
    // An editor's HTML only colors the JSON or CSV that was copied from it.
    if (html && error instanceof ListRefusal) return readListText(text, '', choices);
    if (/^https?:\/\/\S+$/.test(text.trim()))
      throw new ListRefusal(`This is a link, not a list. ${PASTE_INSTEAD}`);
    throw error;
  }
}

/** Reads a file of any kind and encoding. Rejects with a `ListRefusal` if it cannot, or if it holds no list. */
export async function readListFile(
  bytes: Uint8Array,
  name: string,
  choices: ColumnChoices = {},
): Promise<ListReading> {
  return readSheets(await readFileBlocks(bytes, name), choices);
}
