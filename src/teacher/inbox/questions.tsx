import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { counted } from '../../core/text';
import { Card } from '../kit/card';
import { NOBODY } from '../roster/marks';
import type { Class, Student } from '../roster/roster';
import { DESK_ICONS } from '../kit/icons';
import type { Collected } from '../store/collected';
import { type Undoable, UndoNote } from '../kit/undo-note';
import { matchOf } from './matcher';
import { answer, type Loose } from './sort-codes';

const MOST_ASKED = 30;
const UNCHOSEN = 'unchosen';

interface StudentPickerProps {
  code: Collected;
  classes: Class[];
  pupilId?: string;
  prompt: string;
  onPick(pupilId: string): void;
}

export function StudentPicker({
  code,
  classes,
  pupilId = UNCHOSEN,
  prompt,
  onPick,
}: StudentPickerProps): VNode {
  return (
    <select
      aria-label={`Whose is the code of ${code.turnIn?.nickname}?`}
      value={pupilId}
      onChange={(event) => onPick(event.currentTarget.value)}
    >
      <option value={UNCHOSEN} disabled>
        {prompt}
      </option>
      <option value={NOBODY}>Not in my classes</option>
      {classes.map(({ id, name, students }) => (
        <optgroup key={id} label={name} translate={false}>
          {students.map((student) => (
            <option key={student.id} value={student.id}>
              {student.label}
            </option>
          ))}
        </optgroup>
      ))}
    </select>
  );
}

function besideOf({ senders }: Collected): string {
  return senders.map((line) => line.replaceAll('\t', ' · ')).join('; and from ');
}

/** One answer settles the later weeks, so each sender is asked about in one assignment only. */
export function firstOfEach(doubtful: Loose[]): Loose[] {
  const firstIn = new Map<string, string>();
  return doubtful.filter(({ code }) => {
    const sender = JSON.stringify(matchOf(code, NOBODY, 0));
    if (!firstIn.has(sender)) firstIn.set(sender, code.assignmentId);
    return firstIn.get(sender) === code.assignmentId;
  });
}

/** Asks whose the doubtful codes are. */
export function Questions({ doubtful, classes }: { doubtful: Loose[]; classes: Class[] }): VNode {
  const [undoable, setUndoable] = useState<Undoable | undefined>(undefined);
  const asked = firstOfEach(doubtful);
  const shown = asked.slice(0, MOST_ASKED);
  const suggested = shown.flatMap(({ code, likely: [student, rival], isTaken }): [Collected, string][] =>
    student &&
    !rival &&
    !isTaken &&
    shown.every(
      (other) =>
        other.code === code ||
        other.code.assignmentId !== code.assignmentId ||
        other.likely.length > 1 ||
        other.likely[0] !== student,
    )
      ? [[code, student.id]]
      : [],
  );
  const unknown = asked.filter(({ likely }) => likely.length === 0);
  const nameOf = ({ label, classId }: Student): string =>
    classes.length > 1 ? `${label} (${classes.find(({ id }) => id === classId)?.name})` : label;

  async function settle(answers: [Collected, string][]): Promise<void> {
    const undo = await answer(answers);
    const [[code, pupilId] = [], another] = answers;
    const student = classes.flatMap(({ students }) => students).find(({ id }) => id === pupilId);
    const what = another
      ? `Remembered ${counted(answers.length, 'answer')}.`
      : `“${code?.turnIn?.nickname}” is ${student?.label ?? 'not in your classes'}.`;
    setUndoable({ what, undo });
  }

  return (
    <>
      <UndoNote undoable={undoable} onUndone={() => setUndoable(undefined)} />
      {asked.length > 0 && (
        <Card
          key={asked.length}
          title={asked.length > 1 ? `Whose are these ${asked.length} codes?` : 'Whose is this code?'}
          badge={DESK_ICONS.question}
          class="desk-asking desk-screen-only"
        >
          <p class="quiet">The desk never guesses. It remembers your answers for the weeks to come.</p>
          <ul class="desk-codes">
            {shown.map(({ code, likely, isTaken }) => (
              <li key={code.id}>
                <div translate={false}>
                  <b>
                    <bdi>“{code.turnIn?.nickname}”</bdi>
                  </b>
                  <p class="quiet">{besideOf(code) || 'No name came with it.'}</p>
                  {isTaken && likely.length === 1 && (
                    <p class="quiet">{`${likely[0]?.label} has turned this in already.`}</p>
                  )}
                </div>
                <div class="row">
                  {likely.map((student) => (
                    <button
                      key={student.id}
                      class="button"
                      translate={false}
                      onClick={() => settle([[code, student.id]])}
                    >
                      {nameOf(student)}
                    </button>
                  ))}
                  <StudentPicker
                    code={code}
                    classes={classes}
                    prompt={likely.length > 0 ? 'Someone else…' : 'Choose a student…'}
                    onPick={(pupilId) => settle([[code, pupilId]])}
                  />
                </div>
              </li>
            ))}
          </ul>
          {shown.length < asked.length && <p class="quiet">More will follow as you answer these.</p>}
          {(suggested.length > 1 || unknown.length > 1) && (
            <div class="row">
              {suggested.length > 1 && (
                <button class="button filled" onClick={() => settle(suggested)}>
                  {`Yes to the ${suggested.length} with one suggestion`}
                </button>
              )}
              {unknown.length > 1 && (
                <button class="button" onClick={() => settle(unknown.map(({ code }) => [code, NOBODY]))}>
                  {`The ${unknown.length} with no suggestion are not my students`}
                </button>
              )}
            </div>
          )}
        </Card>
      )}
    </>
  );
}
