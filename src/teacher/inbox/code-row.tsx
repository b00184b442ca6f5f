import type { ComponentChildren, VNode } from 'preact';
import { Icon } from '../../ui/icon';
import { DESK_ICONS } from '../kit/icons';
import { undoably } from '../kit/notices';
import type { Book } from '../store/book/book';
import type { Submission } from '../store/book/facts';
import { removeSubmissions } from '../store/submissions';

export function besideOf({ name, email, rosterId, className }: Submission): string {
  return [...name.split('\t'), email, rosterId, className].filter(Boolean).join(' · ');
}

interface CodeRowProps {
  book: Book;
  submission: Submission;
  children: ComponentChildren;
}

/** A code as it was pasted, in a list of class `desk-codes`. */
export function CodeRow({ book, submission, children }: CodeRowProps): VNode {
  const { line, code, nickname } = submission;
  return (
    <li>
      <div>
        {children}
        <p class="quiet" translate={false}>
          {`${line > 0 ? `Line ${line}: ` : ''}${besideOf(submission)} ${code.slice(0, 24)}…`}
        </p>
      </div>
      <button
        class="button round bare"
        aria-label={`Remove the code of ${nickname || `line ${line}`}`}
        onClick={() =>
          undoably('Removed 1 code.', () => removeSubmissions([submission], book.facts.submissions))
        }
      >
        <Icon path={DESK_ICONS.bin} />
      </button>
    </li>
  );
}
