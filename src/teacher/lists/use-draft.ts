import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { EMPTY_DRAFT, prepared } from './draft';
import type { Draft } from './draft-schema';
import { mergeDrafts, type StoredDraft, unfinishedList, withChange } from './stored-draft';

/** The unfinished new list as it is stored, ready to be drawn. */
export async function openNewList(): Promise<StoredDraft> {
  const stored = (await unfinishedList().read()) ?? { version: 2, draft: EMPTY_DRAFT, stamps: {} };
  await prepared(stored.draft);
  return stored;
}

/** An assignment's list, and the changes that she `left` unfinished. Her first change to the `fresh` one replaces those. */
export async function openEdit(
  id: string,
  draft: Draft,
): Promise<{ fresh: StoredDraft; left?: StoredDraft }> {
  const left = await unfinishedList(id).read();
  await Promise.all([prepared(draft), prepared(left?.draft)]);
  if (!left) return { fresh: { version: 2, draft, stamps: {} } };
  const undone = withChange(left, draft, Date.now());
  // Stamped later still, so that they win if she goes on with them.
  return {
    fresh: mergeDrafts(left, undone),
    left: mergeDrafts(left, withChange(undone, left.draft, Date.now())),
  };
}

/** A list that is saved at each change, and takes in what other tabs do to it. */
export function useDraft(
  id: string | undefined,
  opened: StoredDraft,
): [draft: Draft, change: (before: Draft, after: Draft) => Promise<void>] {
  const save = useMemo(() => unfinishedList(id), [id]);
  const held = useRef(opened);
  const [draft, setDraft] = useState(opened.draft);

  function hold(stored: StoredDraft): void {
    held.current = stored;
    setDraft(stored.draft);
  }

  async function catchUp(stored: StoredDraft | undefined): Promise<void> {
    const isNews = ([name, stamp]: [string, number]): boolean => stamp > (held.current.stamps[name] ?? 0);
    if (!stored || !Object.entries(stored.stamps).some(isNews)) return;
    await prepared(stored.draft);
    hold(mergeDrafts(stored, held.current));
  }

  useLayoutEffect(() => save.watch(() => void save.read().then(catchUp)), [save]);

  // Only what differs between the two is changed, so an Undo leaves another tab's parts alone.
  async function change(before: Draft, after: Draft): Promise<void> {
    const { stamps } = held.current;
    const changed = withChange({ version: 2, draft: before, stamps }, after, Date.now());
    hold(mergeDrafts(held.current, changed));
    await catchUp((await save.write(held.current)).kept);
  }

  return [draft, change];
}
