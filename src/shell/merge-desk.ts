// A teacher may have worked on both devices, so two of the desk's saves keep what either side holds.
import * as v from 'valibot';

const SHELF = v.object({
  version: v.literal(1),
  assignments: v.array(v.object({ code: v.string(), date: v.number() })),
});
const PASTED = v.object({ version: v.literal(1), text: v.string() });

function covers(text: string, other: string): boolean {
  const lines = new Set(text.split('\n'));
  return other.split('\n').every((line) => lines.has(line));
}

/** Returns `newer` itself when `older` adds nothing to it. */
export function mergeDeskData(key: string, newer: unknown, older: unknown): unknown {
  if (key === 'teacher/assignments' && v.is(SHELF, newer) && v.is(SHELF, older)) {
    const codes = new Set(newer.assignments.map(({ code }) => code));
    const missing = older.assignments.filter(({ code }) => !codes.has(code));
    if (missing.length)
      return { ...newer, assignments: [...newer.assignments, ...missing].sort((a, b) => b.date - a.date) };
  }
  if (
    key.startsWith('teacher/results/') &&
    v.is(PASTED, newer) &&
    v.is(PASTED, older) &&
    !covers(newer.text, older.text)
  ) {
    // Whole texts, as a code may be wrapped over lines. The desk counts a repeated code once.
    return covers(older.text, newer.text) ? older : { ...newer, text: `${older.text}\n${newer.text}` };
  }
  return newer;
}
