// The teacher's form, where students turn in their codes.
import { MAX_FORM_LETTERS } from './types';

/** Addresses that she sees while making a form, and that students cannot open. */
const HERS_ALONE: [pattern: RegExp, problem: string][] = [
  [
    /^https:\/\/docs\.google\.com\/[^?#]*forms\/[^?#]*\/(edit|prefill|viewanalytics)\/?([?#]|$)/,
    'That is the address where you edit the form, and students cannot open it. In the form, press Publish. Then choose Pre-fill form in its ⋮ menu, answer CODE, and copy the link that it gives.',
  ],
  [
    /^https:\/\/docs\.google\.com\/[^?#]*spreadsheets\//,
    'That is the address of a sheet, where students would see each other’s answers. Give the form’s own link.',
  ],
  [
    /^https:\/\/forms\.[^/]+\/pages\/designpage/i,
    'That is the address where you edit the form, and students cannot open it. In the form, press Collect responses, and copy that link.',
  ],
];

/** The address as a link carries it, or undefined if it is not a plain https one. */
export function formAddress(typed: string): string | undefined {
  const text = typed.trim();
  try {
    const url = new URL(/^[a-z][a-z\d+.-]*:/i.test(text) ? text : `https://${text}`);
    // A name before an @ can pass for the host.
    const isPlain = !url.username && !url.password && url.hostname.includes('.') && !/\s/.test(text);
    return url.protocol === 'https:' && isPlain && url.href.length <= MAX_FORM_LETTERS ? url.href : undefined;
  } catch {
    return undefined;
  }
}

/** Why students could not turn in at what she typed, or "". */
export function formProblem(typed: string): string {
  const form = formAddress(typed);
  if (form) return HERS_ALONE.find(([pattern]) => pattern.test(form))?.[1] ?? '';
  return (
    typed.trim() &&
    `The form’s address must be an https:// link of up to ${MAX_FORM_LETTERS} letters. Copy it from the form, or empty the box.`
  );
}

/** The question of a pre-filled link that takes the code: the one that she answered "CODE", or the only one. */
export function codeField(form: string): string | undefined {
  const fields = [...new URL(form).searchParams];
  const answered = fields.filter(([name]) => /^entry\.\d+$/.test(name));
  const marked = fields.find(([, value]) => /^\W*(code\W*$|rain\d)/i.test(value));
  return (marked ?? (answered.length === 1 ? answered[0] : undefined))?.[0];
}

export function filledForm(form: string, code: string): string {
  const url = new URL(form);
  const field = codeField(form);
  if (field) url.searchParams.set(field, code);
  return url.href;
}
