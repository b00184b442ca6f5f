import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { idOfCode, LinkError } from '../assignments/link';
import { openAssignment } from '../assignments/open-assignment';
import { counted } from '../core/text';
import { idsOf } from '../records/records';
import { Dialog } from '../ui/dialog';
import { Icon } from '../ui/icon';
import { useLoaded } from '../ui/use-loaded';
import { bank } from '../words/bank/bank';
import { labelOf } from '../words/bank/labels';
import { Card } from './kit/card';
import { DESK_ICONS } from './kit/icons';
import { classTable } from './gradebook/results/class-table';
import { CODES, readCodes } from './store/collected';
import { deleteAssignment, namesOf, readShelf, type Saved, shelf } from './store/shelf';
import { summaryOf } from './kit/summary';
import { type Undoable, UndoNote } from './kit/undo-note';
import { useStored } from '../ui/use-stored';

const NAMED_PARTS = 5;

function HowItWorks(): VNode {
  return (
    <Card title="How it works" badge={DESK_ICONS.shelf}>
      <ol class="desk-how">
        <li>
          <b>Bring a list.</b> Each root, prefix or suffix is topped up with words from the bank.
        </li>
        <li>
          <b>Hand it out</b> as a link, a QR code, a file or on paper.
        </li>
        <li>
          <b>Get results back.</b> Students send you a code, and you see what to teach again.
        </li>
      </ol>
      <p class="quiet">Your assignments will be kept here, on this device only.</p>
    </Card>
  );
}

interface RowProps {
  saved: Saved;
  name: string;
  onDelete(): void;
}

function ShelfRow({ saved: { code, date }, name, onDelete }: RowProps): VNode {
  const [isAsking, setAsking] = useState(false);
  const opened = useMemo(() => openAssignment(bank, code), [code]);
  const address = `#/teacher/${idOfCode(code)}`;
  const isOpen = !(opened instanceof LinkError);
  const results = useLoaded(async () => {
    const codes = await readCodes(idOfCode(code));
    return isOpen ? classTable(opened, codes).students.length : codes.length;
  }, [code, isAsking]);
  const parts = isOpen ? opened.lesson.parts.map((part) => labelOf(part)) : [];
  return (
    <li>
      <a href={address}>
        <b>{name}</b>
        <span translate={false}>
          {parts.slice(0, NAMED_PARTS).join(', ') + (parts.length > NAMED_PARTS ? '…' : '')}
        </span>
        <span class="quiet">{isOpen ? summaryOf(opened) : opened.message}</span>
        <span class="quiet">
          Made {new Date(date).toLocaleString('en-US', { dateStyle: 'medium', timeStyle: 'short' })}
        </span>
      </a>
      <a class="button" href={`${address}/results`} aria-label={`Results of ${name}`}>
        {results ? `Results (${results})` : 'Results'}
      </a>
      <button class="button round bare" aria-label={`Delete ${name}`} onClick={() => setAsking(true)}>
        <Icon path={DESK_ICONS.bin} />
      </button>
      {isAsking && (
        <Dialog title="Delete this assignment?" onClose={() => setAsking(false)}>
          <p>
            {`“${name}” will leave this device${results ? `, with ${counted(results, 'result')}` : '. It has no results'}. Links that you handed out will still work.`}
          </p>
          <div class="row">
            <button class="button" data-focus onClick={() => setAsking(false)}>
              Keep it
            </button>
            <button class="button" onClick={() => (setAsking(false), onDelete())}>
              Delete
            </button>
          </div>
        </Dialog>
      )}
    </li>
  );
}

/** The assignments made on this device. */
export function Shelf(): VNode | undefined {
  const stored = useStored(() => Promise.all([readShelf(), idsOf(CODES)]), [shelf], []);
  const [undoable, setUndoable] = useState<Undoable | undefined>(undefined);
  if (!stored) return undefined;
  const [assignments, withCodes] = stored;
  const names = namesOf(assignments);
  const strays = withCodes.filter((id) => !names.has(id));

  async function remove(ids: string[], what: string): Promise<void> {
    const restorers = await Promise.all(ids.map(deleteAssignment));
    setUndoable({ what, undo: () => Promise.all(restorers.map((restore) => restore())) });
  }

  return (
    <div class="desk-aside stack">
      {assignments.length === 0 ? (
        <HowItWorks />
      ) : (
        <Card title="Your assignments" badge={DESK_ICONS.shelf}>
          <ul class="desk-shelf">
            {assignments.map((saved) => {
              const name = names.get(idOfCode(saved.code)) ?? '';
              const onDelete = (): void => void remove([idOfCode(saved.code)], `Deleted “${name}”.`);
              return <ShelfRow key={saved.code} saved={saved} name={name} onDelete={onDelete} />;
            })}
          </ul>
        </Card>
      )}
      {strays.length > 0 && (
        <p class="desk-note">
          {`You have codes for ${counted(strays.length, 'assignment')} not on this device. Paste an assignment’s link to see its results. `}
          <button class="button bare" onClick={() => remove(strays, 'Removed those codes.')}>
            Remove those codes
          </button>
        </p>
      )}
      <UndoNote undoable={undoable} onUndone={() => setUndoable(undefined)} />
    </div>
  );
}
