import { counted } from '../../core/text';
import { identityOf, weeded } from './judge';
import { ListRefusal, MAX_ROOTS } from './refusal';
import type { Findings, ListedRoot, ListReading, Skip } from './types';

const MAX_NOTES = 5000;
const QUOTED_LETTERS = 120;

/** Findings, with what their rows are called in notes: "Line", or "Sheet “Fall”, row". */
export type Part = [place: string, found: Findings];

function noteOn(place: string, { row, reason }: Skip): string {
  const text = row.text.slice(0, QUOTED_LETTERS).replace(/\s+/g, ' ').trim();
  return `${place} ${row.line}: “${text}${row.text.length > QUOTED_LETTERS ? '…' : ''}” (${reason})`;
}

/** The roots of all parts, with a repeat joined to the root it repeats, and a note on each line left out. */
export function readingOf(parts: Part[]): ListReading {
  const roots = new Map<string, ListedRoot>();
  const notes: string[] = [];
  let unlisted = 0;
  for (const [place, found] of parts) {
    const { entries, skips } = weeded(found);
    for (const entry of entries) {
      const { forms, meaning, words, row } = entry;
      const key = identityOf(entry);
      const earlier = roots.get(key);
      if (!earlier) roots.set(key, { forms, meaning, words });
      else skips.push({ row, reason: 'a repeat, joined to the same root above' });
      for (const word of earlier ? words : []) earlier?.words.push(word);
      if (roots.size > MAX_ROOTS) {
        throw new ListRefusal(
          `This list is over the limit of ${counted(MAX_ROOTS, 'root')}. Split it into shorter lists.`,
        );
      }
    }
    for (const skip of skips.sort((a, b) => a.row.line - b.row.line)) {
      if (notes.length >= MAX_NOTES) unlisted++;
      // Line 0 is made by the reader itself.
      else if (skip.row.line > 0) notes.push(noteOn(place, skip));
    }
  }
  if (roots.size === 0) {
    throw new ListRefusal(
      'No list of roots was found in this text. Put each root on a line with its meaning, like “aud = hear”.',
    );
  }
  if (unlisted > 0) notes.push(`${counted(unlisted, 'more line')} had no new root.`);
  return {
    roots: [...roots.values()].map((root) => ({ ...root, words: [...new Set(root.words)] })),
    notes: [...new Set(notes)],
  };
}
