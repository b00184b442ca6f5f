// The teacher's form, where students hand their codes in.
import { MAX_FORM_LETTERS } from './types';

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
