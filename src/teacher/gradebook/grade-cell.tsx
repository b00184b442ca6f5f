import type { Signal } from '@preact/signals';
import type { VNode } from 'preact';
import type { Cell } from '../store/book/cells';
import type { Student } from '../store/book/people';
import { chooseTry, excuse, typeGrade } from '../store/decisions';
import { gainOf, remarksOf, rounded, SECURE_PERCENT, signed } from './wording';

const MOST_TYPED = 150;
const HOW_TO_TYPE =
  'Type a grade out of 100, a score such as 7/8, or EX to excuse. Enter goes down the column. An empty box gives the student’s own grade back.';

function toneOf({ state, grade, assigned }: Cell): string | undefined {
  if (state === 'missing') return state;
  if (grade === undefined || assigned.isBefore) return undefined;
  if (grade < SECURE_PERCENT) return 'weak';
  return assigned.opened.lesson.steps.includes('check') ? 'secure' : undefined;
}

function store(box: HTMLInputElement, student: Student, assignmentId: string): void {
  const typed = box.value.trim();
  const [, points, outOf = 100] = /^(\d+(?:\.\d+)?) ?(?:%|\/ ?(\d+))?$/.exec(typed) ?? [];
  const grade = (100 * Number(points)) / Number(outOf);
  const isSound = !typed || /^ex$/i.test(typed) || grade <= MOST_TYPED;
  box.setCustomValidity(isSound ? '' : 'Type a grade out of 100, a score such as 7/8, or EX.');
  if (box.reportValidity())
    void (/^ex$/i.test(typed)
      ? excuse(student, assignmentId, true)
      : typeGrade(student, assignmentId, typed ? grade : null));
}

function step(event: KeyboardEvent, box: HTMLInputElement): void {
  const by = { Enter: event.shiftKey ? -1 : 1, ArrowDown: 1, ArrowUp: -1 }[event.key];
  if (!by) return;
  event.preventDefault();
  const column = [
    ...(box.closest('table')?.querySelectorAll<HTMLInputElement>(`input[name="${box.name}"]`) ?? []),
  ];
  // Leaving a box is what stores it.
  box.blur();
  const next = (box.validity.valid && column[column.indexOf(box) + by]) || box;
  next.focus();
  next.select();
}

export function TypingButton({ typing }: { typing: Signal<boolean> }): VNode {
  const isOn = typing.value;
  return (
    <>
      <button class={isOn ? 'button filled' : 'button'} onClick={() => (typing.value = !isOn)}>
        <span key={isOn}>{isOn ? 'Done typing' : 'Type grades'}</span>
      </button>
      {isOn && <p class="desk-note book-how">{HOW_TO_TYPE}</p>}
    </>
  );
}

interface MarkProps {
  cell: Cell;
  student?: Student;
}

/** A press on it turns the whole table into boxes to type in. */
export function GradeCell({ cell, student, typing }: MarkProps & { typing: Signal<boolean> }): VNode {
  const { grade, isTyped, assigned } = cell;
  const gain = gainOf(cell);
  const remarks = [...remarksOf(cell), ...(gain === undefined ? [] : [`Gain ${signed(gain)}`])].join(' · ');
  const typed = student?.record.excuses[assigned.id]?.value ? 'EX' : isTyped ? String(rounded(grade)) : '';
  function start(place: HTMLElement): void {
    typing.value = true;
    setTimeout(() => place.querySelector('input')?.focus());
  }
  return (
    <td class={toneOf(cell)} onClick={(event) => student && start(event.currentTarget)}>
      {typing.value && student ? (
        <input
          type="text"
          class="book-typed"
          name={assigned.id}
          inputMode="decimal"
          autocomplete="off"
          aria-label={`${student.label}: ${assigned.title}`}
          placeholder={String(rounded(grade) ?? '')}
          defaultValue={typed}
          onChange={(event) => store(event.currentTarget, student, assigned.id)}
          onKeyDown={(event) => step(event, event.currentTarget)}
        />
      ) : (
        <b>{rounded(grade) ?? '–'}</b>
      )}
      {remarks && <small key={remarks}>{remarks}</small>}
    </td>
  );
}

export function TryPicker({ cell: { tries, counted, assigned }, student }: MarkProps): VNode | undefined {
  if (!student || tries.filter(({ grade }) => grade !== undefined).length < 2) return undefined;
  return (
    <select
      class="desk-screen-only"
      aria-label={`The try that counts for ${student.label} in ${assigned.title}`}
      value={counted?.id}
      onChange={(event) => chooseTry(student, assigned.id, event.currentTarget.value)}
    >
      {tries.map(
        ({ id, grade }, place) =>
          grade !== undefined && <option key={id} value={id}>{`Try ${place + 1}: ${rounded(grade)}`}</option>,
      )}
    </select>
  );
}
