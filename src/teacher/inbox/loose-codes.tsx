import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { counted } from '../../core/text';
import { Card } from '../kit/card';
import { readClasses } from '../roster/roster';
import { useClassData } from '../roster/use-classes';
import { DESK_ICONS } from '../kit/icons';
import { type Collected, removeCodes } from '../store/collected';
import { namesOf, readShelf } from '../store/shelf';
import { type Undoable, UndoNote } from '../kit/undo-note';
import { CodeRow } from './code-row';
import { firstOfEach, Questions } from './questions';
import { type Loose, sortShelf, type Unsorted } from './sort-codes';

/** Sorts every assignment's codes behind the page, which is read again if that changes a mark. */
function useSortedShelf(): Unsorted | undefined {
  return useClassData(async () => {
    const unsorted = await sortShelf();
    return unsorted;
  }, []);
}

/** The doubtful and the damaged codes of every assignment. With a `classId`, those that seem another class's are only counted. */
export function LooseCodes({ classId }: { classId?: string }): VNode | undefined {
  const stored = useClassData(() => Promise.all([readClasses(), readShelf().then(namesOf)]), []);
  const unsorted = useSortedShelf();
  const [undoable, setUndoable] = useState<Undoable | undefined>(undefined);
  if (!unsorted || !stored) return undefined;
  const [classes, names] = stored;
  const isHere = ({ likely }: Loose): boolean =>
    !classId || likely.length === 0 || likely.some((student) => student.classId === classId);
  const [doubtful, damaged] = [unsorted.doubtful.filter(isHere), unsorted.damaged.filter(isHere)];
  const elsewhere = [...firstOfEach(unsorted.doubtful), ...unsorted.damaged].filter(
    (one) => !isHere(one),
  ).length;

  async function remove({ assignmentId, id }: Collected): Promise<void> {
    const undo = await removeCodes(assignmentId, [id]);
    setUndoable({ what: 'Removed 1 code.', undo });
  }

  return (
    <>
      <Questions doubtful={doubtful} classes={classes} />
      <UndoNote undoable={undoable} onUndone={() => setUndoable(undefined)} />
      {damaged.length > 0 && (
        <Card
          key={damaged.length}
          title={counted(damaged.length, 'damaged code')}
          badge={DESK_ICONS.flag}
          class="desk-screen-only"
        >
          <ul class="desk-codes">
            {damaged.map(({ code, likely: [student, rival] }) => (
              <CodeRow key={code.id} found={code} onRemove={() => remove(code)}>
                {`A code for “${names.get(code.assignmentId)}” was cut short or changed. Ask ${student && !rival ? `${student.label} ` : ''}for it again.`}
              </CodeRow>
            ))}
          </ul>
        </Card>
      )}
      {elsewhere > 0 && (
        <p key={`elsewhere ${elsewhere}`} class="desk-note desk-screen-only">
          <a href="#/teacher/classes">{`See ${counted(elsewhere, 'doubtful or damaged code')} from your other classes`}</a>
        </p>
      )}
    </>
  );
}
