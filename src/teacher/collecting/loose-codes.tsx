import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { counted } from '../../core/text';
import { Card } from '../card';
import { readClasses } from '../classes/roster';
import { noteChange, useClassData } from '../classes/use-classes';
import { DESK_ICONS } from '../icons';
import { type Collected, removeCodes } from '../results/collected';
import { type Undoable, UndoNote } from '../undo-note';
import { CodeRow } from './code-row';
import { Questions } from './questions';
import { sortShelf, type Unsorted } from './sort-codes';

/** Sorts every assignment's codes behind the page, which is read again if that changes a mark. */
function useSortedShelf(): Unsorted | undefined {
  return useClassData(async () => {
    const unsorted = await sortShelf();
    if (unsorted.hasChanged) noteChange();
    return unsorted;
  }, []);
}

/** The doubtful and the damaged codes of every assignment. */
export function LooseCodes(): VNode | undefined {
  const classes = useClassData(readClasses, []);
  const unsorted = useSortedShelf();
  const [undoable, setUndoable] = useState<Undoable | undefined>(undefined);
  if (!unsorted || !classes) return undefined;
  const { doubtful, damaged } = unsorted;

  async function remove({ assignmentId, id }: Collected): Promise<void> {
    const undo = await removeCodes(assignmentId, [id]);
    setUndoable({ what: 'Removed 1 code.', undo: () => undo().then(noteChange) });
    noteChange();
  }

  return (
    <>
      <Questions doubtful={doubtful} classes={classes} />
      <UndoNote undoable={undoable} onUndone={() => setUndoable(undefined)} />
      {damaged.length > 0 && (
        <Card key={damaged.length} title={counted(damaged.length, 'damaged code')} badge={DESK_ICONS.flag}>
          <ul class="desk-codes">
            {damaged.map(({ code, likely: [pupil, rival] }) => (
              <CodeRow key={code.id} found={code} onRemove={() => remove(code)}>
                {`It was cut short or changed. Ask ${pupil && !rival ? `${pupil.label} ` : ''}for it again.`}
              </CodeRow>
            ))}
          </ul>
        </Card>
      )}
    </>
  );
}
