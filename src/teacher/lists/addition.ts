import type { ColumnChoices, TableColumns } from '../../words/lists/types';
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

/** A part that the draft already has only gains words and sections. */
export function withAddition(draft: Draft, { parts, notes, doubts }: Addition): Draft {
  const nameOf = ({ forms, meaning }: DraftPart): string => `${forms.join()}=${meaning}`;
  const merged = allParts(draft);
  const places = new Map(merged.map((part, place) => [nameOf(part), place]));
  for (const listed of parts) {
    const place = places.get(nameOf(listed)) ?? merged.length;
    const earlier = merged[place];
    const sections = earlier?.sections && listed.sections && union(earlier.sections, listed.sections);
    merged[place] = earlier ? { ...earlier, words: union(earlier.words, listed.words), sections } : listed;
  }
  const wasTicked = new Map(draft.sections.map(({ name, isTicked }) => [name, isTicked]));
  const named = new Set(merged.flatMap(({ sections }) => sections ?? []));
  const names = union([...wasTicked.keys()], [...named]).filter((name) => named.has(name));
  return withSections(
    {
      ...draft,
      parts: merged,
      unticked: [],
      notes: [...draft.notes, ...notes],
      doubts: union(draft.doubts, doubts),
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
