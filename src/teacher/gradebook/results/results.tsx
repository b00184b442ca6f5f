import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Opened } from '../../../assignments/open-assignment';
import { counted } from '../../../core/text';
import { collectionOf } from '../../../records/records';
import { Choice } from '../../../ui/choice';
import { useStored } from '../../../ui/use-stored';
import { CodeBox } from '../../inbox/code-box';
import { CodeRow } from '../../inbox/code-row';
import { MissingList } from '../../inbox/missing-list';
import { Questions, StudentPicker } from '../../inbox/questions';
import { Card } from '../../kit/card';
import { Fold } from '../../kit/fold';
import { DESK_ICONS } from '../../kit/icons';
import { undoably } from '../../kit/notices';
import { SaveCsv } from '../../kit/save-csv';
import type { Book, Results } from '../../store/book/book';
import { keyOf } from '../../store/book/facts';
import { distinct } from '../../store/book/groups';
import { answer } from '../../store/decisions';
import { removeCodes } from '../../store/erase';
import { OTHER_TEXT } from '../../store/topics';
import { useBook } from '../../store/use-book';
import { CopyColumn } from '../copy-column';
import { GainCard } from '../gain-card';
import { TypingButton } from '../grade-cell';
import { TeachAgain } from '../part-lists';
import { learningOf, weakestOf } from '../parts';
import { WhoAndWhen } from '../who-and-when';
import { SECURE_PERCENT } from '../wording';
import { classRows } from './class-csv';
import { checkColumns, practiceColumns, ResultTable } from './result-table';
import './results.css';

const PRACTICE = `Catching is practice, not proof: a student can follow the letters. Under each score: right · wrong · missed. ▼ is below ${SECURE_PERCENT}%.`;
const CHECK = `A part is known with both of its questions right, and unsure with one. ▼ is below ${SECURE_PERCENT}%.`;

interface ResultsProps {
  book: Book;
  results: Results;
}

function AllPasted({ book, results: { assigned, submissions } }: ResultsProps): VNode | undefined {
  const otherText = collectionOf(OTHER_TEXT, assigned.id);
  const texts = useStored(otherText.read, [otherText], [assigned.id]) ?? [];
  if (submissions.length + texts.length === 0) return undefined;
  return (
    <Fold title="All that you pasted">
      <p class="quiet">A code guards against slips, not against a determined cheat.</p>
      <div>
        <button
          class="button"
          onClick={() =>
            undoably(`Removed ${counted(submissions.length, 'code')}.`, () => removeCodes([assigned.id]))
          }
        >
          Remove it all
        </button>
      </div>
      <ul class="desk-codes">
        {submissions.map((one) => (
          <CodeRow key={keyOf(one)} book={book} submission={one}>
            <bdi>{one.player ? one.nickname : 'Damaged'}</bdi>
            {one.player && book.classes.length > 0 && (
              <StudentPicker
                book={book}
                submission={one}
                prompt="Choose a student…"
                onPick={(id) => answer([[one, id]])}
              />
            )}
          </CodeRow>
        ))}
      </ul>
      {texts.map(({ id, data }) => (
        <p key={id} class="desk-note">
          {data.text}
        </p>
      ))}
    </Fold>
  );
}

function Shown({ book, results }: ResultsProps): VNode {
  const { assigned, classes } = results;
  const { id, opened, title } = assigned;
  const [classId, setClassId] = useState('');
  const typing = useSignal(false);
  const chosen = classes.find(({ group }) => group.id === classId);
  const group = (chosen ?? (classes.length === 1 ? classes[0] : undefined))?.group;
  const rows = chosen?.rows ?? results.rows;
  const cells = rows.map(({ cell }) => cell);
  const hasCheck = opened.lesson.steps.includes('check');
  const { partResults } = learningOf(cells.map((cell) => [cell]));
  const weakest = weakestOf(partResults.filter(({ known }) => !hasCheck || known.of > 0));
  const audience = chosen ? { classIds: [chosen.group.id], studentIds: [] } : assigned.saved.audience?.value;
  const cellOf = new Map(rows.map(({ student, cell }) => [student, cell]));
  const members = distinct((chosen ? [chosen] : classes).flatMap((one) => one.group.students));
  const listed = members.map((student) => ({ student, cell: cellOf.get(student) }));
  const practice = practiceColumns(opened, partResults);
  return (
    <>
      <Questions book={book} assignmentId={id} />
      <div class={rows.length > 0 ? 'desk-results' : 'stack'}>
        {rows.length > 0 && (
          <Card key="grades" title="Grades" badge={DESK_ICONS.table}>
            {classes.length > 1 && (
              <Choice
                label="Class"
                options={[
                  ['', 'All classes'],
                  ...classes.map((one) => [one.group.id, one.group.name] as const),
                ]}
                value={chosen?.group.id ?? ''}
                onChange={setClassId}
              />
            )}
            <ResultTable
              label="Grades"
              rows={rows}
              columns={hasCheck ? checkColumns(opened, partResults) : practice}
              typing={typing}
            />
            <p class="quiet">{`${counted(cells.filter((cell) => cell.counted || cell.isTyped).length, 'student')} turned in. ${hasCheck ? CHECK : PRACTICE}`}</p>
            <div class="row desk-screen-only">
              <SaveCsv title={`${opened.lesson.title} results`} rows={() => classRows(opened, rows)} />
              {group && <CopyColumn title={title} rows={listed} />}
              {listed.length > 0 && <TypingButton typing={typing} />}
            </div>
          </Card>
        )}
        <div key="side" class="stack">
          <CodeBox assignmentId={id}>
            {book.classes.length === 0 && (
              <a class="button" href="#/teacher/classes">
                Add a class, to see who is missing
              </a>
            )}
          </CodeBox>
          <GainCard title="Before and after" cells={cells} />
          <TeachAgain
            {...{ weakest, audience }}
            like={opened.assignment}
            title={`Again: ${opened.lesson.title}`}
          />
          {listed.length > 0 && (
            <Card title="Not turned in" badge={DESK_ICONS.flag}>
              <MissingList rows={listed} />
              {group && (
                <a class="button" href={`#/teacher/classes/${group.id}`}>
                  Open the grade book
                </a>
              )}
            </Card>
          )}
        </div>
      </div>
      <WhoAndWhen id={id} />
      {hasCheck && cells.some((cell) => cell.counted) && (
        <Fold title="How the practice went">
          <p class="quiet">{PRACTICE}</p>
          <ResultTable label="Practice" rows={rows.filter(({ cell }) => cell.counted)} columns={practice} />
        </Fold>
      )}
      <AllPasted book={book} results={results} />
    </>
  );
}

export function ResultsPage({ opened: { lesson } }: { opened: Opened }): VNode | undefined {
  const book = useBook({ assignmentId: lesson.id });
  const results = book?.ofAssignment(lesson.id);
  return book && results && <Shown book={book} results={results} />;
}
