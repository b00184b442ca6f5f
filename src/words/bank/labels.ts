import type { Part } from './types.ts';

type Spelled = Pick<Part, 'kind' | 'forms'>;

/** A form as schools print it: "un-", "port", "-ful". */
export function labelOf({ kind, forms }: Spelled, form = forms[0] ?? ''): string {
  return { prefix: `${form}-`, root: form, suffix: `-${form}` }[kind];
}

/** Every form: "-able, -ible, -uble". */
export function labelsOf(part: Spelled): string {
  return part.forms.map((form) => labelOf(part, form)).join(', ');
}

/** "Latin" or, where the forms differ, "Latin (dorm, somn); Greek (hypn)". */
export function describeOrigin(part: Spelled, languageOf: (form: string) => string | undefined): string {
  const languages = [...new Set(part.forms.flatMap((form) => languageOf(form) ?? []))];
  const formsFrom = (language: string): string =>
    labelsOf({ ...part, forms: part.forms.filter((form) => languageOf(form) === language) });
  if (languages.length === 1 && part.forms.every(languageOf)) return languages.join();
  return languages.map((language) => `${language} (${formsFrom(language)})`).join('; ');
}
