import { base64urlnopad } from '@scure/base';
import { deflateSync, Inflate, strFromU8, strToU8 } from 'fflate';
import { hashText } from '../core/hash';
import { readTerms, readTask, writeTerms, writeTask } from './link-text';
import { type Assignment, NO_TERMS } from './types';

const NEWEST_VERSION = 3;
const MAX_UNPACKED_BYTES = 1_000_000;
const SLICE_BYTES = 1024;
const ID_LETTERS = 7;

/** A QR code of 121 modules a side. Any denser is hopeless from the back of a room. */
export const LONGEST_QR_LINK = 1367;

/** Its message is for the student or the teacher to read. */
export class LinkError extends Error {}

export const NEEDS_UPDATE =
  'This link was made by a newer arcade. Go online, reload this page, and try again.';
const CUT_SHORT = 'This link was cut short. Copy the whole of it, or ask your teacher to send it again.';
const DAMAGED = 'This link is damaged. Ask your teacher to send it again.';

/** A hash as an id is written: seven letters and digits. */
export function idOfNumber(hash: number): string {
  return hash.toString(36).padStart(ID_LETTERS, '0');
}

function idOfText(text: string): string {
  return idOfNumber(hashText(text));
}

/** An assignment's id depends on the task that the teacher set, and never on the bank or on her terms. */
export function idOfCode(code: string): string {
  return code.slice(-ID_LETTERS);
}

/** The part of a link that carries the assignment. */
export function writeCode(assignment: Assignment): string {
  // Through bytes and back, as half of a cut emoji does not survive the trip.
  const task = strFromU8(strToU8(writeTask(assignment)));
  const terms = writeTerms(assignment);
  const bytes = strToU8(`${idOfText(terms)}${terms}\n${task}`);
  if (bytes.length > MAX_UNPACKED_BYTES)
    throw new LinkError('This is too much for one assignment. Take some parts out.');
  return `${NEWEST_VERSION}.${base64urlnopad.encode(deflateSync(bytes, { level: 9 }))}.${idOfText(task)}`;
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

function checked(text: string, hash: string): string {
  if (idOfText(text) !== hash) throw new RangeError();
  return text;
}

/** The terms are no part of the id, so their line starts with a check of its own. */
function readPayload(version: number, payload: string, id: string): Assignment {
  if (version === 1) return { ...readTask(checked(payload, id)), ...NO_TERMS };
  const end = payload.indexOf('\n');
  return {
    ...readTask(checked(payload.slice(end + 1), id)),
    ...readTerms(checked(payload.slice(ID_LETTERS, end), payload.slice(0, ID_LETTERS))),
  };
}

/** Throws a `LinkError` for anything but a whole, sound code. */
export function readCode(code: string): { id: string; assignment: Assignment } {
  if (code.length > 2 * MAX_UNPACKED_BYTES) throw new LinkError(DAMAGED);
  const [whole, digits, packed = '', id = ''] =
    /^(\d+)(?:\.([\w-]*)(?:\.([0-9a-z]{0,7}))?)?/.exec(code) ?? [];
  const version = Number(digits);
  if (version > NEWEST_VERSION) throw new LinkError(NEEDS_UPDATE);
  if (!version) throw new LinkError(DAMAGED);
  if (id.length < ID_LETTERS)
    throw new LinkError(/^(|\.{2,}|…|%E2%80%A6)$/.test(code.slice(whole?.length)) ? CUT_SHORT : DAMAGED);
  try {
    return { id, assignment: readPayload(version, inflated(base64urlnopad.decode(packed)), id) };
  } catch {
    throw new LinkError(DAMAGED);
  }
}

/** A pasted link, however a message wrapped, escaped or surrounded it. A bare code has no route. */
export function findLink(pasted: string): { route?: string; code: string } | undefined {
  const tight = pasted.replace(/^>+|\s/gm, '');
  const [, route, code] =
    /(?:(?:#|%23)(?:\/|%2F)([a-z]+)(?:\/|%2F)|^(?=\d+\.[\w-]{16,}\.[0-9a-z]{7}$))(\d+\.[\w-]*(?:\.[0-9a-z]{0,7})?)/i.exec(
      tight,
    ) ?? [];
  return code ? { route: route?.toLowerCase(), code } : undefined;
}
