import type { VNode } from 'preact';
import { TURN_IN_VERSION } from '../../assignments/turn-in-code';
import { counted } from '../../core/text';
import { Card } from '../kit/card';
import { DESK_ICONS } from '../kit/icons';
import { undoably } from '../kit/notices';
import type { Book } from '../store/book/book';
import { keyOf, NOBODY, type Submission } from '../store/book/facts';
import { groupsOf } from '../store/book/groups';
import { nameKey } from '../store/book/names';
import type { Question } from '../store/book/owners';
import { classIdsOf, type Student } from '../store/book/people';
import { answer, join } from '../store/decisions';
import { besideOf, CodeRow } from './code-row';
import './collecting.css';

const MOST_ASKED = 30;
const MOST_SUGGESTED = 4;
const UNCHOSEN = 'unchosen';

type Answer = [question: Question, studentId: string];

interface StudentPickerProps {
  book: Book;
  submission: Submission;
  prompt: string;
  onPick(studentId: string): void;
}

export function StudentPicker({ book, submission, prompt, onPick }: StudentPickerProps): VNode {
  const owner = book.owners.get(submission);
  return (
    <select
      aria-label={`Whose is the code of ${submission.nickname}?`}
      value={owner ? owner.id : (owner ?? UNCHOSEN)}
      onChange={(event) => onPick(event.currentTarget.value)}
    >
      <option value={UNCHOSEN} disabled>
        {prompt}
      </option>
      <option value={NOBODY}>Not in my classes</option>
      {book.classes.map(({ id, name, students, former }) => (
        <optgroup key={id} label={name} translate={false}>
          {[...students, ...former].map((student) => (
            <option key={student.id} value={student.id}>
              {student.label}
            </option>
          ))}
        </optgroup>
      ))}
    </select>
  );
}

/** An answer may settle a sender's later weeks, so he is asked about in one assignment at a time. */
function firstOfEach(questions: Question[]): Question[] {
  return groupsOf(questions, ({ submissions }) => [submissions[0].senderId]).flatMap((own) =>
    own.filter(({ submissions }) => submissions[0].assignmentId === own[0].submissions[0].assignmentId),
  );
}

function settle(book: Book, answers: Answer[]): Promise<void> {
  const [[question, studentId = ''] = [], another] = answers;
  const what = another
    ? `Remembered ${counted(answers.length, 'answer')}.`
    : `“${question?.submissions[0].nickname}” is ${book.studentOf(studentId)?.label ?? 'not in your classes'}.`;
  return undoably(what, () =>
    answer(
      answers.flatMap(([{ submissions }, id]) => submissions.map((one): [Submission, string] => [one, id])),
    ),
  );
}

function Asked({ book, question }: { book: Book; question: Question }): VNode {
  const { submissions, likely, isTaken } = question;
  const [first] = submissions;
  const [one, other] = likely;
  const classesOf = (student: Student): string =>
    classIdsOf(student)
      .map((id) => book.classOf(id)?.name)
      .join(', ');
  const mayBeOne =
    one && other && nameKey(one.name) === nameKey(other.name) && classesOf(one) !== classesOf(other);
  return (
    <li>
      <div translate={false}>
        <b>
          <bdi>“{first.nickname}”</bdi>
        </b>
        <p class="quiet">{besideOf(first) || 'No name came with it.'}</p>
        {isTaken && !other && <p class="quiet">{`${one?.label} has turned this in already.`}</p>}
        {book.facts.submissions.some(
          ({ id, senderId }) => id === first.id && senderId !== first.senderId,
        ) && <p class="quiet">This very code also came under another name.</p>}
      </div>
      <div class="row">
        {likely.slice(0, MOST_SUGGESTED).map((student) => (
          <button
            key={student.id}
            class="button"
            translate={false}
            onClick={() => settle(book, [[question, student.id]])}
          >
            {book.classes.length > 1 ? `${student.label} (${classesOf(student)})` : student.label}
          </button>
        ))}
        {mayBeOne && (
          <button
            class="button"
            onClick={() => undoably(`${one.name} is one student.`, () => join(other, one))}
          >
            They are one student
          </button>
        )}
        <StudentPicker
          book={book}
          submission={first}
          prompt={one ? 'Someone else…' : 'Choose a student…'}
          onPick={(id) => settle(book, [[question, id]])}
        />
      </div>
    </li>
  );
}

function Asking({ book, questions }: { book: Book; questions: Question[] }): VNode {
  const shown = questions.slice(0, MOST_ASKED);
  const sure = shown.filter(({ likely, isTaken }) => likely.length === 1 && !isTaken);
  const suggested = groupsOf(sure, ({ likely, submissions }) => [
    `${likely[0]?.id} ${submissions[0].assignmentId}`,
  ])
    .filter(({ length }) => length === 1)
    .map(([question]): Answer => [question, question.likely[0]?.id ?? NOBODY]);
  const unknown = questions.filter(({ likely }) => likely.length === 0).map((one): Answer => [one, NOBODY]);
  return (
    <Card
      key={questions.length}
      title={questions.length > 1 ? `Whose are these ${questions.length} codes?` : 'Whose is this code?'}
      badge={DESK_ICONS.question}
      class="desk-asking desk-screen-only"
    >
      <p class="quiet">The desk never guesses. It remembers your answers for the weeks to come.</p>
      <ul class="desk-codes">
        {shown.map((question) => (
          <Asked key={keyOf(question.submissions[0])} book={book} question={question} />
        ))}
      </ul>
      {shown.length < questions.length && <p class="quiet">More will follow as you answer these.</p>}
      <div class="row">
        {suggested.length > 1 && (
          <button class="button filled" onClick={() => settle(book, suggested)}>
            {`Yes to the ${suggested.length} with one suggestion`}
          </button>
        )}
        {unknown.length > 1 && (
          <button class="button" onClick={() => settle(book, unknown)}>
            {`The ${unknown.length} with no suggestion are not my students`}
          </button>
        )}
      </div>
    </Card>
  );
}

interface QuestionsProps {
  book: Book;
  /** Those that seem another class's are only counted. */
  classId?: string;
  assignmentId?: string;
}

/** The codes that are nobody's yet, and the damaged ones. */
export function Questions({ book, classId, assignmentId }: QuestionsProps): VNode {
  const isHere = ({ likely, submissions }: Question): boolean =>
    assignmentId
      ? submissions.some((one) => one.assignmentId === assignmentId)
      : !classId || likely.length === 0 || likely.some((student) => classIdsOf(student).includes(classId));
  const unreadable = (book.ofAssignment(assignmentId ?? '')?.unreadable ?? []).map((one): Question => ({
    submissions: [one],
    likely: [],
    isTaken: false,
  }));
  const [questions, damaged] = [
    firstOfEach(book.questions.filter(isHere)),
    [...book.damaged.filter(isHere), ...unreadable],
  ];
  const elsewhere = classId
    ? [...firstOfEach(book.questions), ...book.damaged].filter((one) => !isHere(one)).length
    : 0;
  return (
    <>
      {questions.length > 0 && <Asking book={book} questions={questions} />}
      {damaged.length > 0 && (
        <Card
          key={damaged.length}
          title={counted(damaged.length, 'damaged code')}
          badge={DESK_ICONS.flag}
          class="desk-screen-only"
        >
          <ul class="desk-codes">
            {damaged.slice(0, MOST_ASKED).map(({ submissions: [one], likely: [student, rival] }) => (
              <CodeRow key={keyOf(one)} book={book} submission={one}>
                {Number(/^RAIN(\d+)-/i.exec(one.code)?.[1]) > TURN_IN_VERSION
                  ? 'A code is mistyped, or from a newer arcade than this one.'
                  : `A code for “${book.titles.get(one.assignmentId) ?? 'another assignment'}” was cut short or changed. Ask ${student && !rival ? `${student.label} ` : ''}for it again.`}
              </CodeRow>
            ))}
          </ul>
        </Card>
      )}
      {elsewhere > 0 && (
        <p key={`elsewhere ${elsewhere}`} class="desk-note desk-screen-only">
          <a href="#/teacher/classes">{`See ${counted(elsewhere, 'doubtful or damaged code')} from your other classes`}</a>
        </p>
      )}
    </>
  );
}
