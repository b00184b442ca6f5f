import type { ColumnChoices, TableColumns } from '../../words/lists/types';
import { toppedOf } from './draft';
import type { Draft, DraftPart } from './draft-schema';

/** What a list adds to a draft. */
export interface Addition extends Pick<Draft, 'parts' | 'notes' | 'doubts'> {
  tables: TableColumns[];
  /** Reads the same list with her choice of columns. Text is the reason why that gave no parts. */
  reread(choices: ColumnChoices): Promise<Addition | string>;
}

export const allParts = ({ parts, unticked }: Draft): DraftPart[] => [...parts, ...unticked];

const union = (one: string[] = [], other: string[] = []): string[] => [...new Set([...one, ...other])];

/** A part is in play if any of its sections is ticked, or if it has none. */
export function withSections(draft: Draft, sections: Draft['sections']): Draft {
  const ticked = new Set(sections.flatMap(({ name, isTicked }) => (isTicked ? name : [])));
  const isIn = (part: DraftPart): boolean => part.sections?.some((name) => ticked.has(name)) ?? true;
  const places = new Map(sections.map(({ name }, place) => [name, place]));
  const placeOf = (part: DraftPart): number => places.get(part.sections?.[0] ?? '') ?? sections.length;
  const all = allParts(draft);
  // Roots that come back go to their place in the list.
  if (draft.unticked.some(isIn)) all.sort((a, b) => placeOf(a) - placeOf(b));
  return { ...draft, sections, parts: all.filter(isIn), unticked: all.filter((part) => !isIn(part)) };
}

/**
 * For each part of a new list, the earlier one that it stands for. A corrected list, which mostly repeats the draft,
 * may change a meaning or a spelling. Any other list may bring a namesake: *sol* for sun, and then *sol* for alone.
 */
function earlierParts(
  held: DraftPart[],
  parts: DraftPart[],
): [Map<DraftPart, DraftPart>, isCorrection: boolean] {
  const byForm = new Map<string, DraftPart[]>();
  for (const part of held)
    for (const form of part.forms) byForm.set(form, [...(byForm.get(form) ?? []), part]);
  const alike = ({ forms }: DraftPart): DraftPart[] => forms.flatMap((form) => byForm.get(form) ?? []);
  const isCorrection = parts.length > 1 && parts.filter((part) => alike(part)[0]).length * 2 > parts.length;
  const idOf = (part: DraftPart): string => toppedOf(part).set.bankId;
  const searches = [
    (part: DraftPart) => alike(part).filter((old) => old.meaning === part.meaning || !part.meaning),
    (part: DraftPart) => alike(part).filter((old) => idOf(old) === idOf(part)),
    (part: DraftPart) => alike(part).filter((old) => isCorrection || old.doubt || !idOf(old) || !idOf(part)),
    (part: DraftPart) =>
      isCorrection ? held.filter((old) => old.meaning === part.meaning && !idOf(old)) : [],
  ];
  const [earlier, taken] = [new Map<DraftPart, DraftPart>(), new Set<DraftPart>()];
  for (const search of searches) {
    for (const part of parts) {
      const old = earlier.has(part) ? undefined : search(part).find((one) => !taken.has(one));
      if (old) taken.add(earlier.set(part, old).get(part)!);
    }
  }
  return [earlier, isCorrection];
}

/** A part that the draft already has is replaced where it stands, and keeps what the new list leaves unsaid. */
export function withAddition(draft: Draft, { parts, notes, doubts }: Addition): Draft {
  const held = allParts(draft);
  const [earlier, isCorrection] = earlierParts(held, parts);
  const replaced = new Map<DraftPart, DraftPart>();
  for (const [part, old] of earlier) {
    const isSame = !part.meaning || part.meaning === old.meaning;
    const words =
      isCorrection && part.words[0] ? part.words : union(old.doubt && !isSame ? [] : old.words, part.words);
    const sections = isCorrection
      ? (part.sections ?? old.sections)
      : old.sections && part.sections && union(old.sections, part.sections);
    const kept = isSame && {
      meaning: old.meaning,
      bankId: old.bankId,
      doubt: old.doubt && (part.meaning ? part.doubt : old.doubt),
    };
    replaced.set(old, { ...old, ...part, struck: old.struck, doubt: part.doubt, ...kept, words, sections });
  }
  const merged = [
    ...held.map((old) => replaced.get(old) ?? old),
    ...parts.filter((part) => !earlier.has(part)),
  ];
  // What was said of the old list does not hold of its correction.
  const isWhole = isCorrection && earlier.size * 2 > held.length;
  const wasTicked = new Map(draft.sections.map(({ name, isTicked }) => [name, isTicked]));
  const named = new Set(merged.flatMap(({ sections }) => sections ?? []));
  const names = union([...wasTicked.keys()], [...named]).filter((name) => named.has(name));
  return withSections(
    {
      ...draft,
      parts: merged,
      unticked: [],
      notes: isWhole ? notes : union(draft.notes, notes),
      doubts: isWhole ? doubts : union(draft.doubts, doubts),
    },
    names.map((name) => ({ name, isTicked: wasTicked.get(name) ?? true })),
  );
}

/** Takes a list back out, so that another reading of it can go in. */
export function withoutAddition(draft: Draft, { parts, notes, doubts }: Addition): Draft {
  const added = new Set([...parts.map(({ key }) => key), ...notes, ...doubts]);
  return {
    ...draft,
    parts: draft.parts.filter(({ key }) => !added.has(key)),
    unticked: draft.unticked.filter(({ key }) => !added.has(key)),
    notes: draft.notes.filter((note) => !added.has(note)),
    doubts: draft.doubts.filter((doubt) => !added.has(doubt)),
  };
}

/** Whether a list had a table, and has not been undone or cleared since. */
export function hasTableOf(draft: Draft, { parts, tables }: Addition): boolean {
  const keys = new Set(parts.map(({ key }) => key));
  return tables.length > 0 && allParts(draft).some(({ key }) => keys.has(key));
}
