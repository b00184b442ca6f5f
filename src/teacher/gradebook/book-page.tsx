import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { formatShortDay } from '../../assignments/due';
import { Switch } from '../../ui/switch';
import { Card } from '../kit/card';
import { excuseId, setExcused } from '../roster/marks';
import type { Class } from '../roster/roster';
import { LooseCodes } from '../inbox/loose-codes';
import { MissingList } from '../inbox/missing-list';
import { PasteBox } from '../inbox/paste-box';
import { DESK_ICONS } from '../kit/icons';
import { type Book, isOwed } from './book';
import { BookTable } from './book-table';

export interface BookProps {
  group: Class;
  book: Book;
}

export function FirstSteps(): VNode {
  return (
    <Card title="The book fills itself" badge={DESK_ICONS.table}>
      <ol class="desk-how">
        <li>
          <b>Make a form</b> that asks for a name or an email, and a turn-in code.
        </li>
        <li>
          <a href="#/teacher">
            <b>Make an assignment</b>
          </a>{' '}
          with the form’s address, and hand it out.
        </li>
        <li>
          <b>Paste the form’s whole sheet here.</b> Each code finds its assignment and its student.
        </li>
      </ol>
    </Card>
  );
}

function Missing({ group, book: { columns, rows } }: BookProps): VNode | undefined {
  const [chosenId, setChosenId] = useState('');
  const set = columns.filter(({ isSet }) => isSet);
  const column = set.find(({ id }) => id === chosenId) ?? set.at(-1);
  if (!column) return undefined;
  const cells = rows.flatMap(({ student, cells: { [columns.indexOf(column)]: cell } }) =>
    cell ? { student, cell } : [],
  );
  return (
    <Card title="Not turned in" badge={DESK_ICONS.flag}>
      <div class="row desk-legend">
        <select
          aria-label="Assignment"
          value={column.id}
          onChange={(event) => setChosenId(event.currentTarget.value)}
        >
          {set.map(({ id, title, day }) => (
            <option key={id} value={id}>{`${title} (${formatShortDay(day)})`}</option>
          ))}
        </select>
        {!column.isBefore && (
          <Switch
            label="In the average"
            on={!column.isExcused}
            onChange={(isOn) => setExcused(excuseId(column.id, group.id), !isOn)}
          />
        )}
      </div>
      <MissingList
        missing={cells.filter(({ cell }) => isOwed(cell)).map(({ student }) => student)}
        turnedIn={cells.filter(({ cell }) => cell.turnIn).length}
      />
    </Card>
  );
}

export function BookPage({ group, book }: BookProps): VNode {
  const isEmpty = book.columns.length === 0;
  return (
    <>
      <LooseCodes classId={group.id} />
      <div class="desk-pair desk-screen-only">
        <PasteBox id={group.id} />
        {isEmpty ? <FirstSteps /> : <Missing group={group} book={book} />}
      </div>
      {!isEmpty && <BookTable group={group} book={book} />}
    </>
  );
}
