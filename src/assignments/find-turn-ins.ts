import type { TurnIn } from './turn-in';
import { readTurnIn } from './turn-in-code';

const MAX_CODE_LETTERS = 4000;
const CONTEXT_LETTERS = 500;
const TRACE = new RegExp(
  [
    /(?:RAIN|[Rr]ain)\d{1,3}[-‐‑–—](?=\s?[A-Za-z2-7]{12})|\b(?:RAIN|[Rr]ain)\d{1,3}[-‐‑–—]/,
    // What is left of one whose start was spoiled: its body and check, or a long run of letters and digits.
    /\b[A-Z\d]{16,4000}-[A-Z2-7]{6}\b/,
    /\b(?=[A-Z]{0,99}[2-7])(?:RAIN\d)?[A-Z2-7]{24,4000}\b/,
    /\b(?=[a-z]{0,99}[2-7])[a-z2-7]{24,4000}-[a-z2-7]{6}\b/,
  ]
    .map(({ source }) => source)
    .join('|'),
  'g',
);

export interface Found {
  line: number;
  /** Its line less every code, where a form or a message names the sender. Tabs stay, as they part cells. */
  context: string;
  code: string;
  /** Absent if the code cannot be read. */
  turnIn?: TurnIn;
}

/** Reads on from a code's start, over the line breaks and dashes that mail and word processors put in. */
function readAfterStart(
  version: number,
  rest: string,
): { length: number; code: string; turnIn: TurnIn } | undefined {
  const [whole = '', ...parts] = /^([A-Z2-7\s>]+)[-‐‑–—]((?:[\s>]*[A-Z2-7]){6})/i.exec(rest) ?? [];
  const code = [`RAIN${version}`, ...parts].join('-').replace(/[\s>]/g, '').toUpperCase();
  const turnIn = readTurnIn(code);
  return turnIn && { length: whole.length, code, turnIn };
}

type Placed = Omit<Found, 'context'> & { start: number; end: number };

function contextOf(text: string, sharing: Placed[]): string {
  const start = sharing[0]?.start ?? 0;
  const before = text
    .slice(Math.max(0, start - CONTEXT_LETTERS), start)
    .split('\n')
    .at(-1);
  const gaps = sharing.map(
    ({ end }, at) =>
      text.slice(end, Math.min(end + CONTEXT_LETTERS, sharing[at + 1]?.start ?? Infinity)).split('\n')[0],
  );
  return [before, ...gaps]
    .join('\t')
    .slice(0, 2 * CONTEXT_LETTERS)
    .replace(/\s+/g, (gap) => (gap.includes('\t') ? '\t' : ' '))
    .trim();
}

/** Every turn-in code in any text, sound or damaged, in order. It stops at `most`. */
export function findTurnIns(pasted: string, most = Infinity): Found[] {
  const text = pasted.replace(/\r\n?/g, '\n').replace(/\p{Cf}/gu, '');
  const byLine = new Map<number, Placed[]>();
  let [line, readTo, counted, found] = [1, 0, 0, 0];
  for (const { 0: trace, index } of text.matchAll(TRACE)) {
    const version = /^rain(\d+)[-‐‑–—]$/i.exec(trace)?.[1];
    if (index < readTo) continue;
    if (found++ === most) break;
    for (; counted < index; counted++) if (text[counted] === '\n') line++;
    const rest = text.slice(index + trace.length, index + MAX_CODE_LETTERS);
    const sound = version ? readAfterStart(Number(version), rest) : undefined;
    const tail = sound ? rest.slice(0, sound.length) : (/^(?:(?!RAIN\d)[\w-])*/i.exec(rest)?.[0] ?? '');
    readTo = index + trace.length + tail.length;
    const sharing = byLine.get(line) ?? [];
    sharing.push({
      line,
      code: sound?.code ?? trace + tail,
      turnIn: sound?.turnIn,
      start: index,
      end: readTo,
    });
    byLine.set(line, sharing);
  }
  return [...byLine.values()].flatMap((sharing) => {
    const context = contextOf(text, sharing);
    return sharing.map(({ start: _start, end: _end, ...found }) => ({ ...found, context }));
  });
}
