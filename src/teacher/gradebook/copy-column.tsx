import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Choice } from '../../ui/choice';
import { Dialog } from '../../ui/dialog';
import { CopyButton } from '../kit/copy-button';
import type { Cell } from '../store/book/cells';
import type { Student } from '../store/book/people';
import { inOrder, type Order } from './book-csv';
import { rounded } from './wording';

const ORDERS = [
  ['last', 'Last name'],
  ['first', 'First name'],
  ['roster', 'Roster'],
] as const;

/** She uses one grade book, so one order holds while the desk is open. */
let lastOrder: Order = 'last';

interface CopyColumnProps {
  title: string;
  /** The whole class, so that every line lands on its own student. */
  rows: { student: Student; cell?: Cell }[];
}

export function CopyColumn({ title, rows }: CopyColumnProps): VNode {
  const [isOpen, setOpen] = useState(false);
  const onClose = (): void => setOpen(false);
  const [order, setOrder] = useState(lastOrder);
  const lines = inOrder(rows, order).map(({ student, cell }) => ({
    student,
    grade: rounded(cell?.grade) ?? '',
  }));
  const dialog = isOpen && (
    <Dialog title={title} onClose={onClose}>
      <Choice<Order>
        label="In order of"
        options={ORDERS}
        value={order}
        onChange={(chosen) => setOrder((lastOrder = chosen))}
      />
      <ol class="classes-found" aria-label="Grades to copy" tabIndex={0} translate={false}>
        {lines.map(({ student, grade }) => (
          <li key={student.id}>
            <bdi>{student.label}</bdi> <b>{grade}</b>
          </li>
        ))}
      </ol>
      <p class="quiet">
        Only the grades are copied, a line for each student. Check that your other list has the same names in
        the same order.
      </p>
      <div class="row">
        <CopyButton label="Copy the grades" text={lines.map(({ grade }) => grade).join('\n')} />
        <button class="button" onClick={onClose}>
          Close
        </button>
      </div>
    </Dialog>
  );
  return (
    <>
      <button class="button" onClick={() => setOpen(true)}>
        Copy this column
      </button>
      {dialog}
    </>
  );
}
