import type { VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { counted } from '../core/text';
import { Dialog } from '../ui/dialog';
import { Icon } from '../ui/icon';
import { focusFirst } from '../ui/screen';
import { idOfCode } from '../assignments/link';
import { Card } from './card';
import { DESK_ICONS } from './icons';
import { deleteAssignment, type Saved } from './storage';

/** The assignments made on this device. */
export function Shelf({ saved }: { saved: Saved[] }): VNode {
  const [shelf, setShelf] = useState(saved);
  const [doomed, setDoomed] = useState<Saved | undefined>(undefined);
  const box = useRef<HTMLDivElement>(null);
  async function remove(assignment: Saved): Promise<void> {
    setDoomed(undefined);
    await deleteAssignment(idOfCode(assignment.code));
    setShelf((now) => now.filter((other) => other !== assignment));
    focusFirst(box.current);
  }
  return (
    <div ref={box} class="desk-aside">
      {shelf.length === 0 ? (
        <Card title="How it works" badge={DESK_ICONS.shelf}>
          <ol class="desk-how">
            <li>
              <b>Bring a list.</b> Each root is topped up with words from the bank.
            </li>
            <li>
              <b>Hand it out</b> as a link, a QR code, a file or on paper.
            </li>
            <li>
              <b>Get results back.</b> Pupils send you a code, and you see what to teach again.
            </li>
          </ol>
          <p class="quiet">Your assignments will be kept here, on this device only.</p>
        </Card>
      ) : (
        <Card title="Your assignments" badge={DESK_ICONS.shelf}>
          <ul class="desk-shelf">
            {shelf.map((assignment) => {
              const { code, title, rootCount, date } = assignment;
              const address = `#/teacher/${idOfCode(code)}`;
              return (
                <li key={code}>
                  <a href={address}>
                    <b>{title}</b>
                    <span class="quiet">
                      {counted(rootCount, 'root')} ·{' '}
                      {new Date(date).toLocaleString('en-US', { dateStyle: 'medium', timeStyle: 'short' })}
                    </span>
                  </a>
                  <a class="button" href={`${address}/results`} aria-label={`Results of ${title}`}>
                    Results
                  </a>
                  <button
                    class="button round bare"
                    aria-label={`Delete ${title}`}
                    onClick={() => setDoomed(assignment)}
                  >
                    <Icon path={DESK_ICONS.bin} />
                  </button>
                </li>
              );
            })}
          </ul>
        </Card>
      )}
      {doomed && (
        <Dialog title="Delete this assignment?" onClose={() => setDoomed(undefined)}>
          <p>
            “{doomed.title}” and its results will leave this device. Links that you handed out will still
            work.
          </p>
          <div class="row">
            <button class="button" data-focus onClick={() => setDoomed(undefined)}>
              Keep it
            </button>
            <button class="button" onClick={() => remove(doomed)}>
              Delete
            </button>
          </div>
        </Dialog>
      )}
    </div>
  );
}
