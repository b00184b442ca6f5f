import { strFromU8 } from 'fflate';
import type { Tally } from '../words/lesson';
import { checkLetters, HAND_IN_VERSION, type HandIn } from './hand-in';
import { BASE_32, fromLetters } from './letters';

const MAX_CODE_LETTERS = 4000;
const CONTEXT_LETTERS = 60;
/** A code's start, or the run of capitals and digits in one whose start was spoiled. */
const TRACE =
  /(?:RAIN|[Rr]ain)\d{1,3}[-‐‑–—](?=\s?[A-Za-z2-7]{12})|\b(?:RAIN|[Rr]ain)\d{1,3}[-‐‑–—]|\b[A-Z\d]{16,4000}-[A-Z2-7]{6}\b/g;

export interface Found {
  line: number;
  /** What stands before it on its line, where a form or a message names the sender. */
  context: string;
  code: string;
  /** Absent if the code cannot be read. */
  handIn?: HandIn;
  isNewer: boolean;
}

function parseBody(body: string): HandIn | undefined {
  const bytes = fromLetters(body, BASE_32);
  let at = 0;
  const next = (): number => {
    let number = 0;
    for (let scale = 1; scale < 2 ** 35; scale *= 0x80) {
      const byte = bytes[at++] ?? NaN;
      number += (byte % 0x80) * scale;
      if (byte < 0x80) return number;
    }
    return NaN;
  };
  const [id, playerTag, roundsCleared, seconds, nameLength] = [next(), next(), next(), next(), next()];
  const nickname = strFromU8(bytes.subarray(at, (at += nameLength)));
  const tallies = new Map<number, Tally>();
  let sum = id + playerTag + roundsCleared + seconds;
  while (at < bytes.length) {
    const [place, right, wrong, missed] = [next(), next(), next(), next()];
    tallies.set(place, { right, wrong, missed });
    sum += place + right + wrong + missed;
  }
  if (at !== bytes.length || Number.isNaN(sum) || nameLength > 100) return undefined;
  return {
    assignmentId: id.toString(36).padStart(7, '0'),
    nickname,
    playerTag,
    roundsCleared,
    seconds,
    tallies,
  };
}

/** Reads on from a code's start, over the line breaks and dashes that mail and word processors put in. */
function readAfterStart(
  rest: string,
): { length: number; code: string; handIn: HandIn | undefined } | undefined {
  const [whole = '', spread = '', check = ''] =
    /^([A-Z2-7\s>]+)[-‐‑–—]((?:[\s>]*[A-Z2-7]){6})/i.exec(rest) ?? [];
  const [body = '', sent] = [spread, check].map((part) => part.replace(/[\s>]/g, '').toUpperCase());
  if (!whole || checkLetters(body) !== sent) return undefined;
  return { length: whole.length, code: `RAIN${HAND_IN_VERSION}-${body}-${sent}`, handIn: parseBody(body) };
}

/** Every hand-in code in any text, sound or damaged, in order. */
export function findHandIns(pasted: string): Found[] {
  const text = pasted.replace(/\r\n?/g, '\n').replace(/\p{Cf}/gu, '');
  const found: Found[] = [];
  let [line, lineStart, readTo, counted] = [1, 0, 0, 0];
  for (const { 0: trace, index } of text.matchAll(TRACE)) {
    const version = /^rain(\d+)/i.exec(trace)?.[1];
    if (index < readTo) continue;
    for (; counted < index; counted++)
      if (text[counted] === '\n') [line, lineStart] = [line + 1, counted + 1];
    const rest = text.slice(index + trace.length, index + MAX_CODE_LETTERS);
    const sound = Number(version) === HAND_IN_VERSION ? readAfterStart(rest) : undefined;
    const tail = sound ? rest.slice(0, sound.length) : (/^(?:(?!RAIN\d)[\w-])*/i.exec(rest)?.[0] ?? '');
    const context = text
      .slice(Math.max(lineStart, readTo, index - CONTEXT_LETTERS), index)
      .replace(/\s+/g, ' ')
      .trim();
    found.push({
      line,
      context,
      code: sound?.code ?? trace + tail,
      handIn: sound?.handIn,
      isNewer: Number(version) > HAND_IN_VERSION,
    });
    readTo = index + trace.length + tail.length;
  }
  return found;
}
