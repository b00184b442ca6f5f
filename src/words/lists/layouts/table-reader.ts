import type { ColumnChoices, Role, TableColumns } from '../types';
import { columnRoles, groupsOf, headedColumns } from './columns';
import { exampleShare, parseWords, showsRoot } from './example-words';
import { isKnown, type Mention, NO_ROOT, type Row } from './findings';
import { agrees, isPart } from './knowledge';
import { kindByLabel, roleOf } from './labels';
import { leadingMention, mentionOf, splitBullet } from './leading-mention';
import type { LineReader } from './line-reader';
import { splitMeaning, tidyMeaning } from './meaning';
import { mentionsIn } from './mentions';

const INNERMOST_LEVEL = 9;

export const filled = (cells: string[] = []): string[] => cells.filter(Boolean);
/** A title merged across the table is still one cell. */
export const isLone = (cells?: string[]): boolean => new Set(filled(cells)).size < 2;
const cellsUnder = (role: Role, cells: string[], roles: Role[], columns = [...roles.keys()]): string =>
  columns.flatMap((column) => (roles[column] === role && cells[column]) || []).join('\n');

/** How to read the table whose first rows these are. */
export function tableOf(rows: Row[], headings: string[], choices: ColumnChoices): TableColumns | undefined {
  const below = rows.flatMap(({ cells }) => (cells && !isLone(cells) ? [cells] : []));
  const end = below.findIndex(headedColumns);
  // What stands just above a row of headings is a title.
  if (headings.length === 0 && end >= 0 && end < 3) return undefined;
  const sample = (end < 0 ? below : below.slice(0, end)).map((row) => row.map((cell) => cell.slice(0, 200)));
  const roles = columnRoles(headings, sample);
  const id = headings.join('|') || roles.join();
  return { id, headings, sample: sample.slice(0, 3), roles: choices[id] ?? roles };
}

/** Where roots share a cell of words, each takes those that show it. */
function ownWords(shared: string, forms: string[]): string[] {
  return parseWords(shared, forms).filter((word) => showsRoot(word, forms));
}

/** A root for each column of roots, or undefined for one that is filled with something else. */
function rowMentions(cells: string[], { roles, headings }: TableColumns): (Mention | undefined)[] {
  const groups = groupsOf(roles);
  const kind = kindByLabel(cells.find((cell) => /^(prefix|suffix)$/i.test(cell)) ?? '');
  return groups.flatMap(({ root, columns }) => {
    const [head, heading] = [splitBullet(cells[root] ?? '').text, headings[root] ?? ''];
    if (!/\p{L}/u.test(head) || /^(n\/a|none)$/i.test(head)) return [];
    const hasOwn = (role: Role): boolean => columns.some((column) => roles[column] === role);
    // "Greek root | Latin root | Meaning" share the one meaning. "Prefix | Suffix | Meaning" do if only one is filled.
    const isSole = groups.every((other) => other.root === root || !/\p{L}/u.test(cells[other.root] ?? ''));
    const partner = !kindByLabel(heading) && groups.find((other) => Math.abs(other.root - root) === 1);
    const hasOneMeaning = roles.indexOf('meaning') === roles.lastIndexOf('meaning');
    const shared = isSole && hasOneMeaning ? undefined : partner ? partner.columns : columns;
    const stated = cellsUnder('meaning', cells, roles, hasOwn('meaning') ? columns : shared);
    const several = stated ? [] : mentionsIn(head);
    if (several.length > 1 && several.every(({ meaning }) => meaning))
      return several.map((one) => ({
        ...one,
        words: [...one.words, ...ownWords(cellsUnder('words', cells, roles), one.forms)],
      }));
    const mention = (stated && !head.includes('(') && mentionOf(head)) || leadingMention(head, true);
    if (!mention) return [undefined];
    const { forms, meaning: beside } = mention;
    const split = hasOwn('words')
      ? { meaning: tidyMeaning(stated), words: [] }
      : splitMeaning(stated, forms, headings.length > 0 ? 'mark' : 'comma');
    const listed = cellsUnder('words', cells, roles, hasOwn('words') ? columns : undefined);
    const areAllOwn = hasOwn('words') && roles[root - 1] !== 'root';
    const examples = areAllOwn ? parseWords(listed, forms) : ownWords(listed, forms);
    // Beside the root may stand an example, or its meaning: "mort: mortal", "spect (look)".
    const isExample =
      split.meaning !== '' &&
      (forms.some(isPart) ? exampleShare(beside, forms) === 1 : showsRoot(beside, forms));
    const isMeaning = beside !== '' && !isExample && (agrees(forms, beside) || /mean/i.test(heading));
    return {
      forms,
      meaning: isMeaning ? beside : split.meaning || beside,
      words: [...parseWords(isExample ? beside : '', forms), ...mention.words, ...split.words, ...examples],
      kind: mention.kind ?? kind ?? kindByLabel(heading),
      isMarked: mention.isMarked || /root|stem|fix|morpheme|part/i.test(heading),
      shape: `${mention.shape}|`,
    };
  });
}

/** Whether the row gave a root, or more words for the root above. */
export function readTableRow(row: Row, table: TableColumns, lines: LineReader): boolean {
  const { headings, roles } = table;
  const given = filled(row.cells);
  // Columns lined up by eye have as many tabs between them as it took.
  const isByEye = row.cells?.length !== headings.length && given.length === filled(headings).length;
  const cells = isByEye ? headings.map((heading) => (heading && given.shift()) || '') : (row.cells ?? []);
  // A row typed with commas and no quotation marks spills past its headings.
  const spills = filled(cells.slice(roles.length)).length > 0 && !row.text.includes('\t');
  if (spills && roles[0] === 'root') return false;
  const section = cellsUnder('section', cells, roles);
  const sectionLabel = /^\d+$/.test(section) ? (headings[roles.indexOf('section')] ?? 'Part') : '';
  if (section) lines.outline.enter(`${sectionLabel} ${section}`.trim(), INNERMOST_LEVEL);
  const mentions = rowMentions(cells, table);
  const [{ open }, [first]] = [lines, mentions];
  // A table of words may stand under the line that names their root.
  const word = first && !first.isMarked && !isKnown(first) ? first.forms.join() : '';
  if (open && !open.row.cells && showsRoot(word, open.forms)) return lines.addWords(open, word, row);
  const isHeaded = roles.some((role, column) => role === 'root' && roleOf(headings[column] ?? '') === 'root');
  for (const mention of mentions) if (mention) lines.add(mention, row, isHeaded);
  if (mentions.some(Boolean) && mentions.includes(undefined)) lines.skip(row, NO_ROOT);
  if (mentions.length > 0) return mentions.some(Boolean);
  // A root's further examples stand on rows of their own.
  const [above, words] = [lines.found.entries.at(-1), cellsUnder('words', cells, roles)];
  return !!above && words !== '' && !cellsUnder('meaning', cells, roles) && lines.addWords(above, words, row);
}
