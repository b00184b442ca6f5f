import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { idOfCode } from '../../../assignments/link';
import type { Opened } from '../../../assignments/open-assignment';
import { counted } from '../../../core/text';
import { dayTextOf } from '../../../platform/days';
import { Choice } from '../../../ui/choice';
import { workDay } from '../work-days';
import { Card } from '../../kit/card';
import { excuseId, readExcuses, readMarks } from '../../roster/marks';
import { type Class, joinedAfter, studentsOf, readClasses } from '../../roster/roster';
import { useClassData } from '../../roster/use-classes';
import { CodeRow } from '../../inbox/code-row';
import { MissingList } from '../../inbox/missing-list';
import { namedTable, tableOfClass } from '../../inbox/named-table';
import { PasteBox } from '../../inbox/paste-box';
import { StudentPicker, Questions } from '../../inbox/questions';
import { answer, sortCodes, type Sorted } from '../../inbox/sort-codes';
import { DESK_ICONS } from '../../kit/icons';
import { readShelf } from '../../store/shelf';
import { type Undoable, UndoNote } from '../../kit/undo-note';
import { ClassResults } from './class-results';
import { type Collected, otherTextOf, removeCodes } from '../../store/collected';
import { GainCard } from './gain-card';
import { TeachAgain } from './teach-again';
import './results.css';

interface Stored extends Sorted {
  classes: Class[];
  /** Those that have handed any of it in. */
  takers: Class[];
  excuses: Set<string>;
  otherTexts: string[];
  /** By a class's id, the day that its book gives the assignment. */
  days: Map<string, string>;
}

async function readResults({ assignment, lesson: { id } }: Opened): Promise<Stored> {
  const [sorted, classes, excuses, texts, shelf] = await Promise.all([
    sortCodes(id),
    readClasses(),
    readExcuses(),
    otherTextOf(id).read(),
    readShelf(),
  ]);
  const marks = await readMarks(id, studentsOf(classes));
  const takers = classes.filter((group) => marks.some(({ classId }) => classId === group.id));
  const made = dayTextOf(shelf.find(({ code }) => idOfCode(code) === id)?.date ?? Date.now());
  const days = new Map(
    takers.map((group) => {
      const own = marks.filter(({ pupilId }) => group.students.some((student) => student.id === pupilId));
      return [group.id, workDay(assignment.due, made, own) ?? made];
    }),
  );
  return { ...sorted, classes, takers, excuses, days, otherTexts: texts.map(({ data }) => data.text) };
}

function Missing({
  id,
  group,
  stored: { owners, excuses, days },
}: {
  id: string;
  group: Class;
  stored: Stored;
}): VNode {
  const senders = new Set(owners.values());
  const day = days.get(group.id) ?? '';
  const absent = group.students.filter((student) => !senders.has(student.id));
  return (
    <Card title={`Not turned in: ${group.name}`} badge={DESK_ICONS.flag}>
      <MissingList
        missing={absent.filter(
          (student) => !excuses.has(excuseId(id, student.id)) && !joinedAfter(student, day),
        )}
        turnedIn={group.students.length - absent.length}
      />
      <a class="button" href={`#/teacher/classes/${group.id}`}>
        Open the grade book
      </a>
    </Card>
  );
}

function AllPasted({ stored, onRemove }: { stored: Stored; onRemove(ids?: string[]): void }): VNode {
  const [isListing, setListing] = useState(false);
  const { codes, classes, owners, otherTexts } = stored;
  return (
    <details class="panel desk-screen-only" onToggle={(event) => setListing(event.currentTarget.open)}>
      <summary>All that you pasted</summary>
      <button class="button" onClick={() => onRemove()}>
        Remove it all
      </button>
      <ul class="desk-codes">
        {isListing &&
          codes.map((code) => (
            <CodeRow key={code.id} found={code} onRemove={() => onRemove([code.id])}>
              <bdi>{code.turnIn?.nickname ?? 'Damaged'}</bdi>
              {code.turnIn && classes.length > 0 && (
                <StudentPicker
                  code={code}
                  classes={classes}
                  pupilId={owners.get(code.id)}
                  prompt="Choose a student…"
                  onPick={(pupilId) => answer([[code, pupilId]])}
                />
              )}
            </CodeRow>
          ))}
      </ul>
      {otherTexts.map((text) => (
        <p key={text} class="desk-note">
          {text}
        </p>
      ))}
    </details>
  );
}

function StoredResults({ opened, stored }: { opened: Opened; stored: Stored }): VNode {
  const { id } = opened.lesson;
  const { follows } = opened.assignment;
  const { codes, owners, classes, takers, otherTexts } = stored;
  const [undoable, setUndoable] = useState<Undoable | undefined>(undefined);
  const [classId, setClassId] = useState('');
  const chosen = takers.find((group) => group.id === classId);
  const whole = useMemo(() => namedTable(opened, codes, owners, studentsOf(classes)), [stored]);
  const table = useMemo(() => (chosen ? tableOfClass(opened, stored, chosen) : whole), [whole, chosen]);
  const { students, setAside } = whole;

  async function remove(ids?: string[]): Promise<void> {
    const undo = await removeCodes(id, ids);
    setUndoable({
      what: `Removed ${counted((ids ?? codes).length, 'code')}.`,
      undo,
    });
  }

  const tally = `${counted(students.length, 'student')}${setAside.length > 0 ? `, and ${counted(setAside.length, 'code')} not counted` : ''}.`;
  return (
    <>
      <Questions doubtful={stored.doubtful} classes={classes} />
      {takers.length > 1 && (
        <Choice
          label="Class"
          options={[['', 'All classes'], ...takers.map((group) => [group.id, group.name] as const)]}
          value={chosen?.id ?? ''}
          onChange={setClassId}
        />
      )}
      <div class="desk-pair">
        <PasteBox id={id}>
          <p class="desk-count" role="status">
            {codes.length > 0 && <span key={tally}>{tally}</span>}
          </p>
          {classes.length === 0 && (
            <a class="button" href="#/teacher/classes">
              Add a class, to see who is missing
            </a>
          )}
          <p class="quiet">A code guards against slips, not against a determined cheat.</p>
        </PasteBox>
        {(chosen ? [chosen] : takers).map((group) => (
          <Missing key={group.id} id={id} group={group} stored={stored} />
        ))}
        {students.length > 0 && <TeachAgain opened={opened} table={table} />}
      </div>
      {students.length > 0 && follows !== '' && <GainCard beforeId={follows} group={chosen} table={table} />}
      {students.length > 0 && <ClassResults opened={opened} table={table} />}
      {setAside.length > 0 && (
        <Card title={`${counted(setAside.length, 'code')} not counted`} badge={DESK_ICONS.flag}>
          <ul class="desk-codes">
            {setAside.map(({ found, kind, reason }) => (
              <CodeRow
                key={(found as Collected).id}
                found={found}
                onRemove={() => remove([(found as Collected).id])}
              >
                <b>{kind}.</b> {reason}
              </CodeRow>
            ))}
          </ul>
        </Card>
      )}
      {codes.length + otherTexts.length > 0 && <AllPasted stored={stored} onRemove={remove} />}
      <UndoNote undoable={undoable} onUndone={() => setUndoable(undefined)} />
    </>
  );
}

export function Results({ opened }: { opened: Opened }): VNode | undefined {
  const stored = useClassData(() => readResults(opened), [opened.lesson.id]);
  return stored && <StoredResults opened={opened} stored={stored} />;
}
