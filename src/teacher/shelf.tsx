import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { LinkError } from '../assignments/link';
import { isJustGame } from '../assignments/types';
import { counted } from '../core/text';
import { Icon } from '../ui/icon';
import { useStored } from '../ui/use-stored';
import { labelOf } from '../words/bank/labels';
import { BackupNote } from './backup-note';
import { Card } from './kit/card';
import { ConfirmDelete } from './kit/confirm';
import { Steps } from './kit/fold';
import { DESK_ICONS } from './kit/icons';
import { undoably } from './kit/notices';
import { summaryOf } from './kit/summary';
import { forgetDrafts } from './lists/stored-draft';
import { opened as openCode, titlesOf } from './store/book/book';
import type { Fact, Saved } from './store/book/facts';
import { distinct } from './store/book/groups';
import { deleteAssignment, removeCodes, together } from './store/erase';
import { readShelf } from './store/shelf';
import { senderRows, shelf } from './store/topics';
import { readBook, readSenders } from './store/use-book';

const NAMED_PARTS = 5;
const LATEST = 12;
const HOW = [
  'Bring a list. Each root, prefix or suffix is topped up with words from the bank.',
  'Hand it out as a link, in your LMS, as a file or on paper.',
  'Get the grades back, and see what to teach again.',
];

function HowItWorks(): VNode {
  return (
    <Card title="How it works" badge={DESK_ICONS.shelf}>
      <Steps steps={HOW} />
      <p class="quiet">Your assignments will be kept here, on this device only.</p>
    </Card>
  );
}

function ShelfRow({ saved: { id, code, date }, name }: { saved: Fact<Saved>; name: string }): VNode {
  const [results, setResults] = useState<number | undefined>(undefined);
  const opened = openCode(code);
  const isOpen = !(opened instanceof LinkError);
  const parts = isOpen ? opened.lesson.parts.map((part) => labelOf(part)) : [];
  async function ask(): Promise<void> {
    const rows = (await readBook({ assignmentId: id })).ofAssignment(id)?.rows ?? [];
    setResults(rows.filter(({ cell }) => cell.counted || cell.isTyped).length);
  }
  return (
    <li>
      <a href={`#/teacher/${id}`}>
        <b>{name}</b>
        <span translate={false}>
          {parts.slice(0, NAMED_PARTS).join(', ') + (parts.length > NAMED_PARTS ? '…' : '')}
        </span>
        <span class="quiet">{isOpen ? summaryOf(opened) : opened.message}</span>
        <span class="quiet">
          Made {new Date(date).toLocaleString('en-US', { dateStyle: 'medium', timeStyle: 'short' })}
        </span>
      </a>
      {isOpen && !isJustGame(opened.assignment) && (
        <a class="button" href={`#/teacher/${id}/results`} aria-label={`Results of ${name}`}>
          Results
        </a>
      )}
      <button class="button round bare" aria-label={`Delete ${name}`} onClick={ask}>
        <Icon path={DESK_ICONS.bin} />
      </button>
      {results !== undefined && (
        <ConfirmDelete
          title="Delete this assignment?"
          text={`“${name}” will leave this device${results ? `, with ${counted(results, 'result')}` : '. It has no results'}. Links that you handed out will still work.`}
          onDelete={() =>
            undoably(`Deleted “${name}”.`, () => together([deleteAssignment(id), forgetDrafts(id)]))
          }
          onClose={() => setResults(undefined)}
        />
      )}
    </li>
  );
}

/** The assignments made on this device. */
export function Shelf(): VNode | undefined {
  const assignments = useStored(readShelf, [shelf], []);
  const senders = useStored(readSenders, [senderRows], []) ?? [];
  const [showsAll, setShowsAll] = useState(false);
  if (!assignments) return undefined;
  const names = titlesOf(assignments);
  const strays = distinct(senders.flatMap((sender) => sender.assignments.filter((id) => !names.has(id))));
  return (
    <div class="desk-aside stack">
      {assignments.length === 0 ? (
        <HowItWorks />
      ) : (
        <Card title="Your assignments" badge={DESK_ICONS.shelf}>
          <ul class="desk-shelf">
            {assignments.slice(0, showsAll ? undefined : LATEST).map((saved) => (
              <ShelfRow key={saved.id} saved={saved} name={names.get(saved.id) ?? ''} />
            ))}
          </ul>
          {!showsAll && assignments.length > LATEST && (
            <button
              class="button"
              onClick={() => setShowsAll(true)}
            >{`Show all ${assignments.length} assignments`}</button>
          )}
          <BackupNote />
        </Card>
      )}
      {strays.length > 0 && (
        <p class="desk-note">
          {`You have codes for ${counted(strays.length, 'assignment')} not on this device. Paste an assignment’s link to see its results. `}
          <button
            class="button bare"
            onClick={() => undoably('Removed those codes.', () => removeCodes(strays))}
          >
            Remove those codes
          </button>
        </p>
      )}
    </div>
  );
}
