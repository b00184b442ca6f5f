import { strToU8 } from 'fflate';
import { hashText } from '../core/hash';
import type { Part } from '../words/bank/types';
import type { LessonReport, Tally } from '../words/lesson';
import { BASE_32, toLetters } from './letters';

export const HAND_IN_VERSION = 1;
export const MAX_NICKNAME_LETTERS = 24;

export interface HandIn {
  assignmentId: string;
  nickname: string;
  /** The same for one player on one device. It tells two pupils called Sam from one Sam twice. */
  playerTag: number;
  roundsCleared: number;
  seconds: number;
  /** By the root's place in the assignment. */
  tallies: Map<number, Tally>;
}

export function handInOf(
  assignmentId: string,
  roots: Part[],
  report: LessonReport,
  nickname: string,
  playerId: string,
): HandIn {
  const played = roots.flatMap(({ id }, place): [number, Tally][] => {
    const tally = report.tallies[id];
    return tally ? [[place, tally]] : [];
  });
  return {
    assignmentId,
    nickname: [...nickname.replace(/\s+/g, ' ').trim()].slice(0, MAX_NICKNAME_LETTERS).join(''),
    // Mixed with the assignment, so that it cannot follow a child from one to the next.
    playerTag: hashText(assignmentId + playerId) % 0x4000,
    roundsCleared: report.roundsCleared,
    seconds: Math.round(report.seconds),
    tallies: new Map(played),
  };
}

/** Seven bits to a byte, lowest first; the top bit says that more follow. */
function numberBytes(number: number): number[] {
  return number < 0x80 ? [number] : [0x80 + (number % 0x80), ...numberBytes(Math.floor(number / 0x80))];
}

export function checkLetters(body: string): string {
  const hash = hashText(body);
  return toLetters([hash >>> 24, (hash >>> 16) & 0xff, (hash >>> 8) & 0xff, hash & 0xff], BASE_32).slice(
    0,
    6,
  );
}

/** Letters and digits that survive any form, spreadsheet or change of case. */
export function writeHandIn({
  assignmentId,
  nickname,
  playerTag,
  roundsCleared,
  seconds,
  tallies,
}: HandIn): string {
  const name = strToU8(nickname);
  const head = [parseInt(assignmentId, 36), playerTag, roundsCleared, seconds, name.length];
  const counts = [...tallies].flatMap(([place, { right, wrong, missed }]) => [place, right, wrong, missed]);
  const body = toLetters([...head.flatMap(numberBytes), ...name, ...counts.flatMap(numberBytes)], BASE_32);
  return `RAIN${HAND_IN_VERSION}-${body}-${checkLetters(body)}`;
}
