// An assignment as the lines of text that its link packs. docs/formats/assignments.md has the layout.
import * as v from 'valibot';
import { MAX_PARTS } from '../files/refusal';
import { PACES } from '../learning/paces';
import { formAddress } from './form-address';
import {
  MAX_MEANING_LETTERS,
  MAX_OWN_WORDS,
  MAX_LEVELS,
  MAX_TITLE_LETTERS,
  MAX_WORD_LETTERS,
  AFFIX_KINDS,
  type SetPart,
  type Terms,
  type Task,
} from './types';

/** The title, the levels and the pace come before the parts. */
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

function partLine({ bankId, forms, meaning, words, struck, kind, isOwnOnly }: SetPart): string {
  const own = isOwnOnly ? 'own' : '';
  return lineOf([bankId, forms.join(), meaning, words.join(), struck.join(''), kind ?? '', own]);
}

export function isSameList(one: SetPart[], other: SetPart[]): boolean {
  return one.map(partLine).join('\n') === other.map(partLine).join('\n');
}

const PartLine = v.pipe(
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
  v.transform(([bankId, forms, meaning, words, tags, kind, own]): SetPart => ({
    bankId,
    forms,
    meaning,
    words,
    struck: tags.match(/.{3}/g) ?? [],
    ...(kind && { kind }),
    ...(own && { isOwnOnly: true }),
  })),
);

const TaskLines = v.tupleWithRest(
  [
    text(MAX_TITLE_LETTERS),
    v.pipe(v.string(), v.transform(Number), v.integer(), v.minValue(1), v.maxValue(MAX_LEVELS)),
    v.pipe(
      fields(4),
      v.tuple([
        v.picklist(PACES),
        list(30, 30),
        v.pipe(v.string(), v.regex(/^([0-9a-z]{7})?$/)),
        v.picklist(['', 'sentences']),
      ]),
    ),
    PartLine,
  ],
  PartLine,
);

/** Rain alone goes unnamed, as this text's hash is the id that its students' games and codes are kept under. */
export function writeTask({ title, steps, levels, pace, parts, follows, hasSentences }: Task): string {
  const named = steps.join() === 'rain' ? '' : steps.join();
  return [
    oneLine(title),
    levels,
    lineOf([pace, named, follows, hasSentences ? 'sentences' : '']),
    ...parts.map(partLine),
  ].join('\n');
}

/** Throws if the text is not sound. */
export function readTask(task: string): Task {
  const lines = task.split('\n', SETTING_LINES + MAX_PARTS);
  const [title, levels, [pace, named, follows, sentences], ...parts] = v.parse(TaskLines, lines, {
    abortEarly: true,
  });
  const steps = named.length > 0 ? named : ['rain'];
  return { title, steps, levels, pace, parts, follows, hasSentences: sentences !== '' };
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
