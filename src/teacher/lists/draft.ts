import { dayTextOf } from '../../platform/days';
import { newId } from '../../platform/ids';
import { formatShortDay } from '../../assignments/due';
import { formAddress } from '../../assignments/form-address';
import { isDay, isSameList, writeTask } from '../../assignments/link-text';
import type { Opened } from '../../assignments/open-assignment';
import { type ToppedUp, topUp } from '../../assignments/parts/top-up';
import { type Assignment, NO_TERMS, type SetPart } from '../../assignments/types';
import { bank } from '../../words/bank/bank';
import { type Draft, type DraftPart, USUAL_STEPS } from './draft-schema';

const SLICE_MS = 25;

export const EMPTY_DRAFT: Draft = {
  ...NO_TERMS,
  title: '',
  steps: USUAL_STEPS,
  levels: 0,
  pace: 'standard',
  parts: [],
  notes: [],
  doubts: [],
  sections: [],
  unticked: [],
};

/** An empty list, with the settings that she keeps from week to week. */
export function nextDraft({ form, allowsSlower }: Draft): Draft {
  return { ...EMPTY_DRAFT, form, allowsSlower };
}

export function draftPart(set: Partial<DraftPart> = {}): DraftPart {
  return { key: newId(), bankId: '', forms: [], meaning: '', words: [], struck: [], ...set };
}

/** An assignment as a list to edit. `made` is the list that it was made from, which one that came as a link lacks. */
export function draftOf({ assignment, parts }: Opened, made?: Draft): Draft {
  const { title, steps, levels, pace, allowsSlower, due, form } = assignment;
  const listed = assignment.parts.map((set, place) => ({
    ...set,
    // The same in every tab, so that their edits merge.
    key: String(place),
    forms: set.forms.length > 0 ? set.forms : (parts[place]?.forms ?? []),
  }));
  return {
    ...(made ?? { ...EMPTY_DRAFT, title, levels, pace, parts: listed }),
    steps,
    allowsSlower,
    due,
    form,
  };
}

const toppedUp = new WeakMap<DraftPart, ToppedUp>();

/** Remembered, so that an edit to one part of 2,000 costs only that part. */
export function toppedOf(part: DraftPart): ToppedUp {
  const topped = toppedUp.get(part) ?? topUp(bank, part);
  toppedUp.set(part, topped);
  return topped;
}

/** Tops a long list up in slices before it is drawn, so that the page keeps answering. */
export async function prepared<List extends Pick<Draft, 'parts'> | undefined>(list: List): Promise<List> {
  let sliceStart = performance.now();
  for (const part of list?.parts ?? []) {
    toppedOf(part);
    if (performance.now() - sliceStart < SLICE_MS) continue;
    await new Promise((resume) => setTimeout(resume));
    sliceStart = performance.now();
  }
  return list;
}

/** A level for each part, unless that would outlast a lesson. */
export function usualLevels(partCount: number): number {
  return partCount > 15 ? 10 : Math.max(1, partCount);
}

/** For a list that she leaves untitled. It is dated, so that the weeks can be told apart; an edit keeps the one it has. */
export function usualTitle(original?: Opened): string {
  return original?.assignment.title ?? `Word parts, ${formatShortDay(dayTextOf(Date.now()))}`;
}

/** The parts that can be played and are not in doubt, with her settings. */
export function assignmentOf(
  { title, steps, levels, pace, parts, allowsSlower, due, form }: Draft,
  original?: Opened,
): Assignment {
  const sets = parts
    .filter(({ doubt }) => !doubt)
    .map(toppedOf)
    .filter(({ problem }) => !problem)
    .map(({ set }) => set);
  return {
    title: title.trim() || usualTitle(original),
    levels: levels || usualLevels(sets.length),
    steps,
    pace,
    parts: sets,
    follows: '',
    hasSentences: true,
    allowsSlower,
    due: isDay(due) ? due : '',
    form: formAddress(form) ?? '',
  };
}

/**
 * What her edit of `original` hands out. If she changed only its terms it keeps its parts as they were set, and so
 * its id, even where today's bank would top them up differently.
 */
export function editedAssignment(original: Opened, edited: Assignment): Assignment {
  const { parts, follows, hasSentences } = original.assignment;
  const hasSameParts =
    isSameList(parts, edited.parts) ||
    (parts.length === edited.parts.length && isSameList(assignmentOf(draftOf(original)).parts, edited.parts));
  // An "after" check stays paired with its "before" for as long as they share a part.
  const nameOf = ({ bankId, forms }: SetPart): string => bankId || forms.join();
  const isPaired = follows && edited.parts.some((set) => parts.map(nameOf).includes(nameOf(set)));
  if (!hasSameParts) return isPaired ? { ...edited, follows, hasSentences } : edited;
  const asSet = { ...edited, parts, follows, hasSentences };
  return writeTask(asSet) === writeTask(original.assignment)
    ? asSet
    : { ...edited, follows, hasSentences: hasSentences || !follows };
}
