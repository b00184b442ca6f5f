import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { formatShortDay } from '../../assignments/due';
import { Switch } from '../../ui/switch';
import { CodeBox } from '../inbox/code-box';
import { MissingList } from '../inbox/missing-list';
import { Questions } from '../inbox/questions';
import { Card } from '../kit/card';
import { DESK_ICONS } from '../kit/icons';
import type { Book, ClassBook } from '../store/book/book';
import { excuse } from '../store/decisions';
import { BookTable } from './book-table';
import { CopyColumn } from './copy-column';

export function FirstSteps(): VNode {
  return (
    <Card title="The book fills itself" badge={DESK_ICONS.table}>
      <ol class="desk-how">
        <li>
          <a href="#/teacher">
            <b>Make an assignment</b>
          </a>{' '}
          for this class, and hand it out.
        </li>
        <li>
          <b>Paste your form’s whole sheet here,</b> or press Scan. Each code finds its assignment and its
          student.
        </li>
      </ol>
    </Card>
  );
}

/** One assignment, at first the latest that has any grade. */
function OneColumn({ own: { group, columns, rows } }: { own: ClassBook }): VNode | undefined {
  const [chosenId, setChosenId] = useState('');
  const begun = columns.filter((_, place) => rows.some(({ cells }) => cells[place]?.score !== undefined));
  const column = columns.find(({ id }) => id === chosenId) ?? begun.at(-1) ?? columns[0];
  if (!column) return <FirstSteps />;
  const cells = rows.map(({ student, cells: { [columns.indexOf(column)]: cell } }) => ({ student, cell }));
  return (
    <Card title="Not turned in" badge={DESK_ICONS.flag}>
      <div class="row">
        <select
          aria-label="Assignment"
          value={column.id}
          onChange={(event) => setChosenId(event.currentTarget.value)}
        >
          {columns.map(({ id, title, day }) => (
            <option key={id} value={id}>{`${title} (${formatShortDay(day)})`}</option>
          ))}
        </select>
        {!column.isBefore && (
          <Switch
            label="In the average"
            on={!column.isExcused}
            onChange={(isOn) => excuse(group, column.id, !isOn)}
          />
        )}
        <CopyColumn title={column.title} rows={cells} />
      </div>
      <MissingList rows={cells} />
    </Card>
  );
}

export function BookPage({ book, own }: { book: Book; own: ClassBook }): VNode {
  return (
    <>
      <Questions book={book} classId={own.group.id} />
      <div class="desk-pair desk-screen-only">
        <CodeBox classId={own.group.id} />
        <OneColumn own={own} />
      </div>
      {own.columns.length > 0 && <BookTable own={own} />}
    </>
  );
}
