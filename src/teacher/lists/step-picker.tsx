import type { VNode } from 'preact';
import { type Assignment, MAX_STUDIED } from '../../assignments/types';
import { STEPS } from '../../course/steps';
import { describeLength, minutesOf } from '../kit/minutes';
import { Tick } from '../kit/fields';
import './step-picker.css';

function adviceOn({ steps, parts }: Assignment): string {
  if (steps.join() === 'check')
    return 'A Check alone makes a good “before”. Once it is made, you can make an “after” with other questions.';
  if (!steps.includes('check')) return 'With no Check, the results will not show what students know.';
  return parts.length > MAX_STUDIED ? `The Check covers ${MAX_STUDIED} of the parts, the same for all.` : '';
}

export function StepPicker({
  assignment,
  onChange,
}: {
  assignment: Assignment;
  onChange(steps: string[]): void;
}): VNode {
  const { steps } = assignment;
  const note = `About ${describeLength(assignment)}.`;
  function toggle(toggled: string, box: HTMLInputElement): void {
    const next = STEPS.map(({ id }) => id).filter((step) => steps.includes(step) !== (step === toggled));
    // The last step stays.
    if (next.length === 0) box.checked = true;
    else onChange(next);
  }
  return (
    <fieldset class="desk-ticks desk-steps">
      <legend>Steps</legend>
      <div>
        {STEPS.map(({ id: step, name, line }) => (
          <Tick key={step} isOn={steps.includes(step)} onChange={(box) => toggle(step, box)}>
            <b>{name}</b>
            <span translate={false}>{`${minutesOf(assignment, [step])} min`}</span>
            <small>{line}</small>
          </Tick>
        ))}
      </div>
      <p role="status">
        <b key={note}>{note}</b>{' '}
        <span key={adviceOn(assignment)} class="quiet">
          {adviceOn(assignment)}
        </span>
      </p>
    </fieldset>
  );
}
