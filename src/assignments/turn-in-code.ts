// A turn-in as letters and digits that survive any form, spreadsheet or change of case.
import { base32nopad } from '@scure/base';
import { strFromU8, strToU8 } from 'fflate';
import { hashText } from '../core/hash';
import type { Answer } from '../learning/lesson';
import { PACES } from '../learning/paces';
import { QUESTION_KINDS } from '../words/questions/types';
import type { TurnIn } from './turn-in';
import { idOfNumber } from './link';

export const TURN_IN_VERSION = 3;

const MAX_TEXT_BYTES = 100;
/** An answer is one digit, never 0, of a number in this base. */
const ANSWER_BASE = 33;
const VERSION_2_ANSWER_BASE = 9;
/** Version 2 named a step by its place here. */
const VERSION_2_STEPS = ['meet', 'rain', 'build', 'check'];
/** What follows a part's place. */
const HAS = { tally: 1, hints: 2, answers: 4 };
const FLAGS = 8;

export function checkLetters(body: string): string {
  const hash = new DataView(new ArrayBuffer(4));
  hash.setUint32(0, hashText(body));
  return base32nopad.encode(new Uint8Array(hash.buffer)).slice(0, 6);
}

/** Seven bits to a byte, lowest first; the top bit says that more follow. */
function numberBytes(number: number): number[] {
  return number < 0x80 ? [number] : [0x80 + (number % 0x80), ...numberBytes(Math.floor(number / 0x80))];
}

function textBytes(text: string): number[] {
  const bytes = strToU8(text);
  return [...numberBytes(bytes.length), ...bytes];
}

function packAnswers(answers: Answer[]): number {
  return answers.reduce(
    (packed, { kind, isRight }) =>
      packed * ANSWER_BASE + 1 + 2 * QUESTION_KINDS.indexOf(kind) + Number(isRight),
    0,
  );
}

function unpackAnswers(packed: number, base: number): Answer[] {
  if (packed === 0) return [];
  const digit = (packed % base) - 1;
  const answer = { kind: itemOf(QUESTION_KINDS, digit >> 1), isRight: digit % 2 === 1 };
  return [...unpackAnswers(Math.floor(packed / base), base), answer];
}

function partNumbers({ tallies, hints, answers }: TurnIn, place: number): number[] {
  const [tally, hinted, answered] = [tallies.get(place), hints.get(place), answers.get(place)];
  return [
    place * FLAGS + (tally ? HAS.tally : 0) + (hinted ? HAS.hints : 0) + (answered ? HAS.answers : 0),
    ...(tally ? [tally.right, tally.wrong, tally.missed] : []),
    ...(hinted ? [hinted] : []),
    ...(answered ? [packAnswers(answered)] : []),
  ];
}

export function writeTurnIn(turnIn: TurnIn): string {
  const { assignmentId, playerTag, runTag, seconds, checkedAt = 0, pace = 'standard' } = turnIn;
  const steps = Object.entries(turnIn.progress);
  const places = new Set([turnIn.tallies, turnIn.hints, turnIn.answers].flatMap((map) => [...map.keys()]));
  const bytes = [
    ...[parseInt(assignmentId, 36), playerTag, runTag, seconds].flatMap(numberBytes),
    ...textBytes(turnIn.nickname),
    ...[PACES.indexOf(pace), Math.max(0, Math.floor(checkedAt / 1000)), steps.length].flatMap(numberBytes),
    ...steps.flatMap(([id, { done, total }]) => [...textBytes(id), ...[done, total].flatMap(numberBytes)]),
    ...[...places].flatMap((place) => partNumbers(turnIn, place)).flatMap(numberBytes),
  ];
  const body = base32nopad.encode(Uint8Array.from(bytes));
  return `RAIN${TURN_IN_VERSION}-${body}-${checkLetters(body)}`;
}

function itemOf<Item>(items: readonly Item[], index: number): Item {
  const item = items[index];
  if (item === undefined) throw new RangeError();
  return item;
}

/** Reads a body from its start, and throws past its end. */
class Reader {
  private at = 0;
  private readonly bytes: number[];

  constructor(body: string) {
    this.bytes = [...base32nopad.decode(body)];
  }

  get hasMore(): boolean {
    return this.at < this.bytes.length;
  }

  number(): number {
    let number = 0;
    for (let scale = 1; scale < 2 ** 35; scale *= 0x80) {
      const byte = itemOf(this.bytes, this.at++);
      number += (byte % 0x80) * scale;
      if (byte < 0x80) return number;
    }
    throw new RangeError();
  }

  text(): string {
    const length = this.number();
    if (length > MAX_TEXT_BYTES) throw new RangeError();
    return strFromU8(Uint8Array.from({ length }, () => itemOf(this.bytes, this.at++)));
  }
}

function readVersion1(read: Reader): TurnIn {
  const [id, playerTag, done, seconds] = [read.number(), read.number(), read.number(), read.number()];
  const nickname = read.text();
  const tallies: TurnIn['tallies'] = new Map();
  while (read.hasMore)
    tallies.set(read.number(), { right: read.number(), wrong: read.number(), missed: read.number() });
  return {
    version: 1,
    assignmentId: idOfNumber(id),
    nickname,
    playerTag,
    // It has no tag of its own, but one player with the very same figures is one go.
    runTag: hashText(JSON.stringify([playerTag, done, seconds, [...tallies]])),
    seconds,
    progress: { rain: { done, total: 0 } },
    tallies,
    hints: new Map(),
    answers: new Map(),
  };
}

function readLaterVersion(read: Reader, version: 2 | 3): TurnIn {
  const turnIn: TurnIn = {
    version,
    assignmentId: idOfNumber(read.number()),
    playerTag: read.number(),
    runTag: read.number(),
    seconds: read.number(),
    nickname: read.text(),
    pace: itemOf(PACES, read.number()),
    progress: {},
    tallies: new Map(),
    hints: new Map(),
    answers: new Map(),
  };
  const checkedAt = version === 3 ? read.number() : 0;
  if (checkedAt > 0) turnIn.checkedAt = checkedAt * 1000;
  for (let steps = read.number(); steps > 0; steps--) {
    const id = version === 3 ? read.text() : itemOf(VERSION_2_STEPS, read.number());
    if (!/^[a-z]+$/.test(id)) throw new RangeError();
    turnIn.progress[id] = { done: read.number(), total: read.number() };
  }
  const base = version === 3 ? ANSWER_BASE : VERSION_2_ANSWER_BASE;
  while (read.hasMore) {
    const head = read.number();
    const place = Math.floor(head / FLAGS);
    if (head & HAS.tally)
      turnIn.tallies.set(place, { right: read.number(), wrong: read.number(), missed: read.number() });
    if (head & HAS.hints) turnIn.hints.set(place, read.number());
    if (head & HAS.answers) turnIn.answers.set(place, unpackAnswers(read.number(), base));
  }
  return turnIn;
}

/** The turn-in in a clean code of any version, or undefined if it is not sound. */
export function readTurnIn(code: string): TurnIn | undefined {
  const [, version, body = '', check] = /^RAIN([123])-([A-Z2-7]+)-([A-Z2-7]{6})$/.exec(code) ?? [];
  if (checkLetters(body) !== check) return undefined;
  try {
    const read = new Reader(body);
    return version === '1' ? readVersion1(read) : readLaterVersion(read, version === '2' ? 2 : 3);
  } catch {
    return undefined;
  }
}

/** The assignment that a damaged code was for, if its first eight letters are whole. */
export function assignmentNamedBy(code: string): string | undefined {
  const start = /^RAIN\d-([A-Z2-7]{8})/.exec(code.toUpperCase())?.[1] ?? '';
  try {
    return idOfNumber(new Reader(start).number());
  } catch {
    return undefined;
  }
}
