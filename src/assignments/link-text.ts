// An assignment as the lines of text that its link packs. docs/formats/assignments.md has the layout.
import * as v from 'valibot';
import { STEPS } from '../learning/lesson';
import { MAX_ROOTS } from '../words/lists/refusal';
import { PACES } from '../learning/paces';
import { formAddress } from './form-address';
import {
  MAX_MEANING_LETTERS,
  MAX_OWN_WORDS,
  MAX_ROUNDS,
  MAX_TITLE_LETTERS,
  MAX_WORD_LETTERS,
  AFFIX_KINDS,
  type SetRoot,
  type Terms,
  type Work,
} from './types';

/** The title, the rounds and the pace come before the roots. */
const SETTING_LINES = 3;

function oneLine(field: string): string {
  return field.replace(/\s+/g, ' ').trim();
}

function lineOf(fields: string[]): string {
  return fields.map(oneLine).join('\t').trimEnd();
}

/** The fields of a line, with the empty ones that it leaves off its end. */
const fields = (count: number): v.GenericSchema<string, string[]> =>
  v.pipe(
    v.string(),
    v.transform((line) => [...line.split('\t', count), ...Array<string>(count).fill('')].slice(0, count)),
  );
const text = (most: number): v.GenericSchema<string> => v.pipe(v.string(), v.maxLength(most));
const list = (most: number, letters: number): v.GenericSchema<string, string[]> =>
  v.pipe(
    v.string(),
    v.transform((joined) => joined.split(',').filter(Boolean)),
    v.array(text(letters)),
    v.maxLength(most),
  );

function rootLine({ bankId, forms, meaning, words, struck, kind, isOwnOnly }: SetRoot): string {
  const own = isOwnOnly ? 'own' : '';
  return lineOf([bankId, forms.join(), meaning, words.join(), struck.join(''), kind ?? '', own]);
}

export function isSameList(one: SetRoot[], other: SetRoot[]): boolean {
  return one.map(rootLine).join('\n') === other.map(rootLine).join('\n');
}

const RootLine = v.pipe(
  fields(7),
  v.tuple([
    text(40),
    list(50, 40),
    text(MAX_MEANING_LETTERS),
    list(MAX_OWN_WORDS, MAX_WORD_LETTERS),
    text(3000),
    v.picklist(['', ...AFFIX_KINDS]),
    v.picklist(['', 'own']),
  ]),
  v.transform(([bankId, forms, meaning, words, tags, kind, own]): SetRoot => ({
    bankId,
    forms,
    meaning,
    words,
    struck: tags.match(/.{3}/g) ?? [],
    ...(kind && { kind }),
    ...(own && { isOwnOnly: true }),
  })),
);

const WorkLines = v.tupleWithRest(
  [
    text(MAX_TITLE_LETTERS),
    v.pipe(v.string(), v.transform(Number), v.integer(), v.minValue(1), v.maxValue(MAX_ROUNDS)),
    v.pipe(
      fields(3),
      v.tuple([
        v.picklist(PACES),
        v.pipe(list(STEPS.length, 10), v.array(v.picklist(STEPS))),
        v.pipe(v.string(), v.regex(/^([0-9a-z]{7})?$/)),
      ]),
    ),
    RootLine,
  ],
  RootLine,
);

/** Rain alone is written as version 1 wrote it, so that it keeps its id. */
export function writeWork({ title, steps, rounds, pace, roots, follows }: Work): string {
  const named = steps.join() === 'rain' ? '' : steps.join();
  return [oneLine(title), rounds, lineOf([pace, named, follows]), ...roots.map(rootLine)].join('\n');
}

/** Throws if the text is not sound. */
export function readWork(work: string): Work {
  const lines = work.split('\n', SETTING_LINES + MAX_ROOTS);
  const [title, rounds, [pace, named, follows], ...roots] = v.parse(WorkLines, lines, { abortEarly: true });
  const steps = STEPS.filter((step) => (named.length > 0 ? named.includes(step) : step === 'rain'));
  return { title, steps, rounds, pace, roots, follows };
}

export function isDay(day: string): boolean {
  return new Date(day).toJSON()?.startsWith(`${day}T`) === true;
}

const TermsLine = v.pipe(
  fields(3),
  v.tuple([
    v.picklist(['', 'slower']),
    v.pipe(
      v.string(),
      v.check((due) => !due || isDay(due)),
    ),
    v.pipe(
      v.string(),
      v.check((form) => !form || formAddress(form) === form),
    ),
  ]),
);

export function writeTerms({ allowsSlower, due, form }: Terms): string {
  return lineOf([allowsSlower ? 'slower' : '', due, form]);
}

/** Throws if the line is not sound. */
export function readTerms(line: string): Terms {
  const [slower, due, form] = v.parse(TermsLine, line);
  return { allowsSlower: slower !== '', due, form };
}
