// The hand-in codes that she has collected: a row for each, under its own assignment.
import * as v from 'valibot';
import { type Found, findHandIns } from '../../assignments/find-hand-ins';
import { readHandIn } from '../../assignments/hand-in-code';
import { hashText } from '../../core/hash';
import { type Collection, collectionOf, type NewEntry, type Topic } from '../../records/records';

const MAX_LETTERS = 1_000_000;
const MAX_CODES = 2000;

export const TOO_MUCH =
  'That is too much at once: the limit is 2,000 codes or a million letters. Paste only the column of codes.';

const CollectedSchema = v.object({
  version: v.literal(2),
  /** Clean if it is sound, and as it was pasted if it is damaged. */
  code: v.string(),
  line: v.number(),
  context: v.string(),
  isNewer: v.boolean(),
});
type Collected = v.InferOutput<typeof CollectedSchema>;

export const CODES: Topic<Collected> = { key: 'teacher/codes/', owner: 'device', schema: CollectedSchema };

export function codesOf(assignmentId: string): Collection<Collected> {
  return collectionOf(CODES, assignmentId);
}

/** The lines with no code in what was pasted under version 1, which kept the whole text. */
export const OTHER_TEXT: Topic<{ version: 2; text: string }> = {
  key: 'teacher/other-text/',
  owner: 'device',
  schema: v.object({ version: v.literal(2), text: v.string() }),
};

export function otherTextOf(assignmentId: string): Collection<{ version: 2; text: string }> {
  return collectionOf(OTHER_TEXT, assignmentId);
}

/** A hash, as a code holds a nickname and a deleted row's id is kept. Damaged codes differ by who sent them. */
export function rowIdOf({ code, context, handIn }: Found): string {
  const text = handIn ? code : `${code} ${context}`;
  return [text, `#${text}`].map((salted) => hashText(salted).toString(36)).join('-');
}

/** In the order that they were pasted. */
export async function readCodes(assignmentId: string): Promise<Found[]> {
  return (await codesOf(assignmentId).read()).map(({ data }) => ({ ...data, handIn: readHandIn(data.code) }));
}

/** The rows for some codes, by assignment. A damaged code names none, and so goes `home`. */
export function rowsByAssignment(codes: Found[], home: string): Map<string, NewEntry<Collected>[]> {
  const rows = new Map<string, NewEntry<Collected>[]>();
  for (const found of codes) {
    const { code, line, context, isNewer, handIn } = found;
    const id = handIn?.assignmentId ?? home;
    const own = rows.get(id) ?? [];
    own.push({ id: rowIdOf(found), data: { version: 2, code, line, context, isNewer } });
    rows.set(id, own);
  }
  return rows;
}

/** The codes in what she pasted, or undefined if it is past the limit. */
export function codesIn(pasted: string): Found[] | undefined {
  const codes = pasted.length > MAX_LETTERS ? undefined : findHandIns(pasted);
  return codes && codes.length <= MAX_CODES ? codes : undefined;
}

export interface Filed {
  assignmentId: string;
  added: number;
  /** Those that it had already, or that came twice. */
  repeated: number;
}

/** Files each code under its own assignment, even one that she once removed. */
export function fileCodes(codes: Found[], home: string): Promise<Filed[]> {
  return Promise.all(
    [...rowsByAssignment(codes, home)].map(async ([assignmentId, rows]) => {
      const known = new Set((await codesOf(assignmentId).read()).map(({ id }) => id));
      const fresh = rows.filter(({ id }) => !known.has(id) && known.add(id));
      await codesOf(assignmentId).restore(fresh);
      return { assignmentId, added: fresh.length, repeated: rows.length - fresh.length };
    }),
  );
}
