import type { VNode } from 'preact';
import { daysUntil } from '../../assignments/due';
import { codeField, formAddress, formProblem } from '../../assignments/form-address';
import { Input } from '../kit/fields';
import type { Draft } from './draft-schema';

function describeForm(typed: string): string {
  const form = formAddress(typed);
  if (formProblem(typed)) return formProblem(typed);
  if (!form)
    return 'With a form, students get a Turn in button. Give a pre-filled link with CODE as the answer, and their code is filled in for them.';
  const { host, searchParams } = new URL(form);
  const field = codeField(form);
  return field
    ? `Turn in opens ${host}, with the student’s code in place of “${searchParams.get(field)}”.`
    : `Turn in copies the student’s code and opens ${host}, for them to paste it. To have it filled in, give a pre-filled link with CODE as the answer.`;
}

/** When and where the work is turned in. */
export function TermsFields({
  draft: { due, form },
  onChange,
}: {
  draft: Draft;
  onChange(change: Partial<Draft>): void;
}): VNode {
  const isBad = formProblem(form) !== '';
  return (
    <>
      <div class="desk-fields">
        <Input
          label="Due date (optional)"
          class="short"
          type="date"
          max="9999-12-31"
          value={due}
          onChange={(event) => onChange({ due: event.currentTarget.value })}
        />
        <Input
          label="Your form’s address (optional)"
          inputMode="url"
          autocapitalize="off"
          placeholder="https://"
          aria-invalid={isBad}
          aria-describedby="desk-form-note"
          value={form}
          onInput={(event) => onChange({ form: event.currentTarget.value })}
        />
      </div>
      {due && daysUntil(due, Date.now()) < 0 && <p class="desk-note">That due date has passed.</p>}
      <p id="desk-form-note" key={describeForm(form)} class={isBad ? 'desk-note bad' : 'quiet'}>
        {describeForm(form)}
      </p>
    </>
  );
}
