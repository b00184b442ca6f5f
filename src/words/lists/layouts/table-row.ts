import type { Role, TableColumns } from '../types';
import { groupsOf } from './columns';
import { exampleShare, parseWords, showsRoot } from './example-words';
import type { Mention } from './findings';
import { agrees } from './knowledge';
import { kindByLabel } from './labels';
import { splitMeaning, tidyMeaning } from './meaning';
import { leadingMention, mentionOf, splitBullet } from './mentions';

export function cellsUnder(role: Role, cells: string[], roles: Role[], columns = [...roles.keys()]): string {
  return columns.flatMap((column) => (roles[column] === role && cells[column]) || []).join('\n');
}

/** A root for each column of roots, or undefined for one that is filled with something else. */
export function rowMentions(cells: string[], { roles, headings }: TableColumns): (Mention | undefined)[] {
  const groups = groupsOf(roles);
  const kind = kindByLabel(cells.find((cell) => /^(prefix|suffix)$/i.test(cell)) ?? '');
  return groups.flatMap(({ root, columns }, at) => {
    const head = splitBullet(cells[root] ?? '').text;
    if (!/\p{L}/u.test(head) || /^(n\/a|none)$/i.test(head)) return [];
    const heading = headings[root] ?? '';
    const hasOwn = (role: Role): boolean => columns.some((column) => roles[column] === role);
    // "Greek root | Latin root | Meaning" share the one meaning; "Prefix | Root | Meaning" do not.
    const isShared = roles[root + 1] === 'root' && !kindByLabel(heading) && !hasOwn('meaning');
    const stated = cellsUnder('meaning', cells, roles, isShared ? groups[at + 1]?.columns : columns);
    const mention = (stated && !head.includes('(') && mentionOf(head)) || leadingMention(head, true);
    if (!mention) return [undefined];
    const { forms } = mention;
    const hasOwnWords = hasOwn('words');
    const words = parseWords(cellsUnder('words', cells, roles, hasOwnWords ? columns : undefined), forms);
    const split = hasOwnWords
      ? { meaning: tidyMeaning(stated), words: [] }
      : splitMeaning(stated, forms, headings.length > 0 ? 'mark' : 'comma');
    // Beside the root may stand its meaning, or an example: "spect (look)", "mort: mortal".
    const beside = mention.meaning;
    const isExample = split.meaning !== '' && exampleShare(beside, forms) === 1;
    const isMeaning = !isExample && (agrees(forms, beside) || /mean/i.test(heading));
    return {
      forms,
      meaning: (isMeaning && beside) || split.meaning || beside,
      words: [
        ...(isExample ? parseWords(beside, forms) : []),
        ...mention.words,
        ...split.words,
        ...words.filter((word) => (hasOwnWords && roles[root - 1] !== 'root') || showsRoot(word, forms)),
      ],
      kind: mention.kind ?? kind ?? kindByLabel(heading),
      isMarked: mention.isMarked || /root|stem|fix|morpheme|part/i.test(heading),
      shape: `${mention.shape}|`,
    };
  });
}
