import { dayTextOf } from '../../platform/days';
import { newId } from '../../platform/ids';
import { formatShortDay } from '../../assignments/due';
import { formAddress } from '../../assignments/form-address';
import { isDay, isSameList, writeWork } from '../../assignments/link-text';
import type { Opened } from '../../assignments/open-assignment';
import { type ToppedUp, topUp } from '../../assignments/parts/top-up';
import { type Assignment, NO_TERMS } from '../../assignments/types';
import { bank } from '../../words/bank/bank';
import { type Draft, type DraftRoot, USUAL_STEPS } from './draft-schema';

const SLICE_MS = 25;

export const EMPTY_DRAFT: Draft = {
  ...NO_TERMS,
  title: '',
  steps: USUAL_STEPS,
  rounds: 0,
  pace: 'standard',
  roots: [],
  notes: [],
  doubts: [],
  sections: [],
  unticked: [],
};

/** An empty list, with the settings that she keeps from week to week. */
export function nextDraft({ form, allowsSlower }: Draft): Draft {
  return { ...EMPTY_DRAFT, form, allowsSlower };
}

export function draftRoot(set: Partial<DraftRoot> = {}): DraftRoot {
  return { key: newId(), bankId: '', forms: [], meaning: '', words: [], struck: [], ...set };
}

/** An assignment as a list to edit. `made` is the list that it was made from, which one that came as a link lacks. */
export function draftOf({ assignment, roots }: Opened, made?: Draft): Draft {
  const { title, steps, rounds, pace, allowsSlower, due, form } = assignment;
  const listed = assignment.roots.map((set, place) => ({
    ...set,
    // The same in every tab, so that their edits merge.
    key: String(place),
    forms: set.forms.length > 0 ? set.forms : (roots[place]?.forms ?? []),
  }));
  return {
    ...(made ?? { ...EMPTY_DRAFT, title, rounds, pace, roots: listed }),
    steps,
    allowsSlower,
    due,
    form,
  };
}

const toppedUp = new WeakMap<DraftRoot, ToppedUp>();

/** Remembered, so that an edit to one root of 2,000 costs only that root. */
export function toppedOf(root: DraftRoot): ToppedUp {
  const topped = toppedUp.get(root) ?? topUp(bank, root);
  toppedUp.set(root, topped);
  return topped;
}

/** Tops a long list up in slices before it is drawn, so that the page keeps answering. */
export async function prepared<List extends Pick<Draft, 'roots'> | undefined>(list: List): Promise<List> {
  let sliceStart = performance.now();
  for (const root of list?.roots ?? []) {
    toppedOf(root);
    if (performance.now() - sliceStart < SLICE_MS) continue;
    await new Promise((resume) => setTimeout(resume));
    sliceStart = performance.now();
  }
  return list;
}

/** A round for each root, unless that would outlast a lesson. */
export function usualRounds(rootCount: number): number {
  return rootCount > 15 ? 10 : Math.max(1, rootCount);
}

/** For a list that she leaves untitled. It is dated, so that the weeks can be told apart; an edit keeps the one it has. */
export function usualTitle(original?: Opened): string {
  return original?.assignment.title ?? `Word parts, ${formatShortDay(dayTextOf(Date.now()))}`;
}

/** The roots that can be played, with her settings. */
export function assignmentOf(
  { title, steps, rounds, pace, roots, allowsSlower, due, form }: Draft,
  original?: Opened,
): Assignment {
  const sets = roots
    .map(toppedOf)
    .filter(({ problem }) => !problem)
    .map(({ set }) => set);
  return {
    title: title.trim() || usualTitle(original),
    rounds: rounds || usualRounds(sets.length),
    steps,
    pace,
    roots: sets,
    follows: '',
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
  const { roots, follows } = original.assignment;
  const hasSameParts =
    isSameList(roots, edited.roots) ||
    (roots.length === edited.roots.length && isSameList(assignmentOf(draftOf(original)).roots, edited.roots));
  if (!hasSameParts) return edited;
  // An "after" check stays paired with its "before" for as long as it asks about the same parts.
  const asSet = { ...edited, roots, follows };
  return writeWork(asSet) === writeWork(original.assignment) ? asSet : { ...edited, follows };
}
