import { deflateSync, Inflate, strFromU8, strToU8 } from 'fflate';
import * as v from 'valibot';
import { hashText } from '../core/hash';
import { MAX_ROOTS } from '../words/lists/refusal';
import { PACES } from '../words/paces';
import { BASE_64, fromLetters, toLetters } from './letters';
import {
  type Assignment,
  MAX_MEANING_LETTERS,
  MAX_OWN_WORDS,
  MAX_ROUNDS,
  MAX_TITLE_LETTERS,
  MAX_WORD_LETTERS,
  type SetRoot,
} from './types';

const VERSION = 1;
const MAX_UNPACKED_BYTES = 1_000_000;
/** The title, the rounds and the pace come before the roots. */
const SETTING_LINES = 3;
const SLICE_BYTES = 1024;

/** A QR code of 121 modules a side. Any denser is hopeless from the back of a room. */
export const LONGEST_QR_LINK = 1367;

/** Its message is for the pupil or the teacher to read. */
export class LinkError extends Error {}

export const NEEDS_UPDATE =
  'This link was made by a newer arcade. Go online, reload this page, and try again.';
const CUT_SHORT = 'This link was cut short. Copy the whole of it, or ask your teacher to send it again.';
const DAMAGED = 'This link is damaged. Ask your teacher to send it again.';

const text = (most: number): v.GenericSchema<string> => v.pipe(v.string(), v.maxLength(most));
const list = (most: number, letters: number): v.GenericSchema<string, string[]> =>
  v.pipe(
    v.string(),
    v.transform((joined) => joined.split(',').filter(Boolean)),
    v.array(text(letters)),
    v.maxLength(most),
  );

const RootSchema = v.pipe(
  v.string(),
  v.transform((line) => [...line.split('\t'), '', '', '', ''].slice(0, 5)),
  v.tuple([
    text(40),
    list(50, 40),
    text(MAX_MEANING_LETTERS),
    list(MAX_OWN_WORDS, MAX_WORD_LETTERS),
    text(3000),
  ]),
);
const PayloadSchema = v.tupleWithRest(
  [
    text(MAX_TITLE_LETTERS),
    v.pipe(v.string(), v.transform(Number), v.integer(), v.minValue(1), v.maxValue(MAX_ROUNDS)),
    v.picklist(PACES),
    RootSchema,
  ],
  RootSchema,
);

function oneLine(field: string): string {
  return field.replace(/\s+/g, ' ').trim();
}

function rootLine({ bankId, forms, meaning, words, struck }: SetRoot): string {
  return [bankId, forms.join(), meaning, words.join(), struck.join('')].map(oneLine).join('\t').trimEnd();
}

function idOfPayload(payload: string): string {
  return hashText(payload).toString(36).padStart(7, '0');
}

/** The part of a link that carries the assignment. */
export function writeCode({ title, rounds, pace, roots }: Assignment): string {
  const bytes = strToU8([oneLine(title), rounds, pace, ...roots.map(rootLine)].join('\n'));
  if (bytes.length > MAX_UNPACKED_BYTES)
    throw new LinkError('This is too much for one assignment. Take some roots out.');
  return `${VERSION}.${toLetters(deflateSync(bytes, { level: 9 }), BASE_64)}.${idOfPayload(strFromU8(bytes))}`;
}

/** An assignment's id depends on what the teacher set, and never on the bank. */
export function idOfCode(code: string): string {
  return code.slice(-7);
}

function inflated(packed: Uint8Array): string {
  const bytes: number[] = [];
  const inflater = new Inflate((chunk) => {
    if (bytes.length + chunk.length > MAX_UNPACKED_BYTES) throw new RangeError();
    for (const byte of chunk) bytes.push(byte);
  });
  for (let start = 0; start < packed.length; start += SLICE_BYTES) {
    inflater.push(packed.subarray(start, start + SLICE_BYTES), start + SLICE_BYTES >= packed.length);
  }
  return strFromU8(Uint8Array.from(bytes));
}

/** The code in a pasted link, however a message wrapped, escaped or surrounded it. */
export function findCode(pasted: string): string | undefined {
  const tight = pasted.replace(/^>+|\s/gm, '');
  const found =
    /(?:(?:#|%23)(?:\/|%2F)(?:play|deck)(?:\/|%2F)|^(?=\d+\.[\w-]{16,}\.[0-9a-z]{7}$))(\d+(?:\.[\w-]*(?:\.[0-9a-z]{0,7})?)?)/i.exec(
      tight,
    );
  return found?.[1];
}

/** Throws a `LinkError` for anything but a whole, sound code. */
export function readCode(code: string): { id: string; assignment: Assignment } {
  if (code.length > 2 * MAX_UNPACKED_BYTES) throw new LinkError(DAMAGED);
  const [whole, version, packed = '', id = ''] =
    /^(\d+)(?:\.([\w-]*)(?:\.([0-9a-z]{0,7}))?)?/.exec(code) ?? [];
  if (Number(version) > VERSION) throw new LinkError(NEEDS_UPDATE);
  if (Number(version) !== VERSION) throw new LinkError(DAMAGED);
  if (id.length < 7)
    throw new LinkError(/^(|\.{2,}|…|%E2%80%A6)$/.test(code.slice(whole?.length)) ? CUT_SHORT : DAMAGED);
  try {
    const payload = inflated(fromLetters(packed, BASE_64));
    if (idOfPayload(payload) !== id) throw new RangeError();
    const [title, rounds, pace, ...lines] = v.parse(
      PayloadSchema,
      payload.split('\n', SETTING_LINES + MAX_ROOTS),
      {
        abortEarly: true,
      },
    );
    const roots = lines.map(([bankId, forms, meaning, words, tags]) => ({
      bankId,
      forms,
      meaning,
      words,
      struck: tags.match(/.{3}/g) ?? [],
    }));
    return { id, assignment: { title, rounds, pace, roots } };
  } catch {
    throw new LinkError(DAMAGED);
  }
}
