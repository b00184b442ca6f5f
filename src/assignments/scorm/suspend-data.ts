// A lesson's progress, as the text that an LMS keeps. docs/formats/assignments.md has the layout.
import { base64urlnopad } from '@scure/base';
import { deflateSync, inflateSync, strFromU8, strToU8 } from 'fflate';
import * as v from 'valibot';
import { PROGRESS } from '../../course/progress';
import type { LessonProgress } from '../../learning/progress';
import type { Opened } from '../open-assignment';

const MOST_CHARACTERS = 4096;
/** What he chose is only shown again with the answers, so it is what gives way. */
const CHOSEN_LETTERS = [Infinity, 24, 8, 0];

const headOf = ({ lesson }: Opened): string => `1.${lesson.id}.`;

function renamed(progress: LessonProgress, names: Map<string, string>): LessonProgress {
  const nameOf = (part: string): string => names.get(part) ?? part;
  const rekeyed = <Value>(byPart: Record<string, Value>): Record<string, Value> =>
    Object.fromEntries(Object.entries(byPart).map(([part, value]) => [nameOf(part), value]));
  const { tallies, hints, sitting } = progress;
  const answers = sitting.answers.map((answer) => ({ ...answer, part: nameOf(answer.part) }));
  return { ...progress, tallies: rekeyed(tallies), hints: rekeyed(hints), sitting: { ...sitting, answers } };
}

/** Undefined only if it cannot be made to fit. */
export function writeSuspendData(opened: Opened, progress: LessonProgress): string | undefined {
  const { sitting, ...rest } = renamed(progress, new Map(opened.parts.map(({ id }, at) => [id, String(at)])));
  for (const most of CHOSEN_LETTERS) {
    const answers = sitting.answers.map(({ chosen, ...answer }) => ({
      ...answer,
      chosen: chosen.length > most ? `${chosen.slice(0, most)}…` : chosen,
    }));
    const json = JSON.stringify({ ...rest, workedAt: 0, sitting: { ...sitting, answers } });
    const text = headOf(opened) + base64urlnopad.encode(deflateSync(strToU8(json), { level: 9 }));
    if (text.length <= MOST_CHARACTERS) return text;
  }
  return undefined;
}

/** Undefined if it is empty, damaged or another assignment's. */
export function readSuspendData(opened: Opened, text: string): LessonProgress | undefined {
  const head = headOf(opened);
  if (!text.startsWith(head)) return undefined;
  try {
    const json = strFromU8(inflateSync(base64urlnopad.decode(text.slice(head.length))));
    const ids = new Map(opened.parts.map(({ id }, at) => [String(at), id]));
    return renamed(v.parse(PROGRESS.schema, JSON.parse(json)), ids);
  } catch {
    return undefined;
  }
}
