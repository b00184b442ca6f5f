import type { HandIn } from './hand-in';
import { HAND_IN_VERSION, readHandIn } from './hand-in-code';

const MAX_CODE_LETTERS = 4000;
const CONTEXT_LETTERS = 500;
/** A code's start, or the run of capitals and digits in one whose start was spoiled. */
const TRACE =
  /(?:RAIN|[Rr]ain)\d{1,3}[-‐‑–—](?=\s?[A-Za-z2-7]{12})|\b(?:RAIN|[Rr]ain)\d{1,3}[-‐‑–—]|\b[A-Z\d]{16,4000}-[A-Z2-7]{6}\b/g;

export interface Found {
  line: number;
  /** The rest of its line, where a form or a message names the sender. */
  context: string;
  code: string;
  /** Absent if the code cannot be read. */
  handIn?: HandIn;
  isNewer: boolean;
}

/** Reads on from a code's start, over the line breaks and dashes that mail and word processors put in. */
function readAfterStart(
  version: number,
  rest: string,
): { length: number; code: string; handIn: HandIn } | undefined {
  const [whole = '', ...parts] = /^([A-Z2-7\s>]+)[-‐‑–—]((?:[\s>]*[A-Z2-7]){6})/i.exec(rest) ?? [];
  const code = [`RAIN${version}`, ...parts].join('-').replace(/[\s>]/g, '').toUpperCase();
  const handIn = readHandIn(code);
  return handIn && { length: whole.length, code, handIn };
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
    const sound = version ? readAfterStart(Number(version), rest) : undefined;
    const tail = sound ? rest.slice(0, sound.length) : (/^(?:(?!RAIN\d)[\w-])*/i.exec(rest)?.[0] ?? '');
    const end = index + trace.length + tail.length;
    const before = text.slice(Math.max(lineStart, readTo, index - CONTEXT_LETTERS), index);
    const [after] = text.slice(end, end + CONTEXT_LETTERS).split(/\n|RAIN\d/i, 1);
    const context = `${before} ${after}`.replace(/\s+/g, ' ').trim();
    found.push({
      line,
      context,
      code: sound?.code ?? trace + tail,
      handIn: sound?.handIn,
      isNewer: Number(version) > HAND_IN_VERSION,
    });
    readTo = end;
  }
  return found;
}
