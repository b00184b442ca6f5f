import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { prepared } from './draft';
import type { Draft } from './draft-schema';
import { mergeDrafts, type StoredDraft, unfinishedList, withChange } from './stored-draft';

/** The unfinished list as it is stored, or else `start`, ready to be drawn. */
export async function openDraft(id: string | undefined, start: () => Promise<Draft>): Promise<StoredDraft> {
  const stored = (await unfinishedList(id).read()) ?? { version: 2, draft: await start(), stamps: {} };
  await prepared(stored.draft);
  return stored;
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
