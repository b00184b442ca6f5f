// The turn-in codes that she has collected: a row for each, under its own assignment.
import * as v from 'valibot';
import { type Found, findTurnIns } from '../../assignments/find-turn-ins';
import { assignmentNamedBy, readTurnIn } from '../../assignments/turn-in-code';
import { hashText } from '../../core/hash';
import { type Collection, collectionOf, idsOf, storageTrouble, type Topic } from '../../records/records';
import { type FiledMark, findMarks, marksOf, matchRows } from '../roster/marks';
import { daysOf } from '../inbox/timestamps';
import { removal, together, type Undo } from '../removal';

const MAX_LETTERS = 5_000_000;
const MAX_CODES = 10_000;
const MOST_SENDERS = 8;

export const TOO_MUCH =
  'That is too much at once: the limit is 10,000 codes or five million letters. Paste only the newer rows.';

const version = v.literal(2);

const CodeSchema = v.object({
  version,
  /** Clean if it is sound, and as it was pasted if it is damaged. */
  code: v.string(),
  line: v.number(),
  isNewer: v.boolean(),
});
type CodeRow = v.InferOutput<typeof CodeSchema>;

export const CODES: Topic<CodeRow> = {
  key: 'teacher/codes/',
  noun: ['turn-in code'],
  owner: 'device',
  schema: CodeSchema,
};

export function codesOf(assignmentId: string): Collection<CodeRow> {
  return collectionOf(CODES, assignmentId);
}

const SenderSchema = v.object({ version, lines: v.array(v.string()), days: v.array(v.string()) });
type Sender = v.InferOutput<typeof SenderSchema>;

/** Of a code that was sent twice, the surer and then the earlier day counts. */
function mergeSenders(a: Sender, b: Sender): Sender {
  const [days = []] = [a.days, b.days]
    .filter(({ length }) => length > 0)
    .sort((one, other) => one.length - other.length || one.join().localeCompare(other.join()));
  return { version: 2, lines: [...new Set([...a.lines, ...b.lines])].sort().slice(0, MOST_SENDERS), days };
}

/** What stood beside a code, under the code's id. It is kept apart, as it holds real names. */
export const SENDERS: Topic<Sender> = {
  key: 'teacher/senders/',
  owner: 'device',
  isPrivate: true,
  schema: SenderSchema,
  merge: mergeSenders,
};

function sendersOf(assignmentId: string): Collection<Sender> {
  return collectionOf(SENDERS, assignmentId);
}

/** The lines with no code in what was pasted under version 1, which kept the whole text. */
export const OTHER_TEXT: Topic<{ version: 2; text: string }> = {
  key: 'teacher/other-text/',
  owner: 'device',
  isPrivate: true,
  schema: v.object({ version, text: v.string() }),
};

export function otherTextOf(assignmentId: string): Collection<{ version: 2; text: string }> {
  return collectionOf(OTHER_TEXT, assignmentId);
}

/** The assignments whose every code this tab has seen with its student, and so need not read again. */
export const settled = new Set<string>();
for (const rows of [codesOf(''), sendersOf(''), matchRows]) rows.watch(() => settled.clear());

export interface Collected extends Found {
  id: string;
  assignmentId: string;
  /** When it was first pasted. */
  date: number;
  /** What stood beside it, each time that it came. */
  senders: string[];
  /** Each day on which it may have been turned in. */
  days: string[];
}

/** A hash, as a code holds a nickname and a deleted row's id is kept. Damaged codes differ by who sent them. */
function rowIdOf({ code, context, turnIn }: Found): string {
  const text = turnIn ? code : `${code} ${context}`;
  return [text, `#${text}`].map((salted) => hashText(salted).toString(36)).join('-');
}

/** In the order that they were pasted. */
export async function readCodes(assignmentId: string): Promise<Collected[]> {
  const [codes, senders] = await Promise.all([codesOf(assignmentId).read(), sendersOf(assignmentId).read()]);
  const beside = new Map(senders.map(({ id, data }) => [id, data]));
  return codes.map(({ id, date, data }) => {
    const { lines = [], days = [] } = beside.get(id) ?? {};
    const context = lines.join('; ');
    return { ...data, id, date, assignmentId, turnIn: readTurnIn(data.code), context, senders: lines, days };
  });
}

/** The codes in what she pasted, or undefined if it is past the limit. */
export function codesIn(pasted: string): Found[] | undefined {
  const codes = pasted.length > MAX_LETTERS ? undefined : findTurnIns(pasted);
  return codes && codes.length <= MAX_CODES ? codes : undefined;
}

/** The codes of one sheet, by assignment. A damaged one goes `home`, unless its start still names one of `knownIds`. */
export function byAssignment(
  codes: Found[],
  home: string,
  knownIds: string[] = [],
): Map<string, Collected[]> {
  const date = Date.now();
  const days = daysOf(
    codes.map(({ context }) => context),
    date,
  );
  const groups = new Map<string, Collected[]>();
  codes.forEach((found, place) => {
    const { code, context, turnIn } = found;
    const assignmentId =
      turnIn?.assignmentId ?? knownIds.find((id) => id === assignmentNamedBy(code)) ?? home;
    const own = groups.get(assignmentId) ?? [];
    const senders = /[\p{L}\d]/u.test(context) ? [context] : [];
    own.push({ ...found, id: rowIdOf(found), date, assignmentId, senders, days: days[place] ?? [] });
    groups.set(assignmentId, own);
  });
  return groups;
}

/** `restore` also brings back a code that she once removed. */
export function storeCodes(
  assignmentId: string,
  codes: Collected[],
  how: 'add' | 'restore',
): Promise<unknown> {
  settled.delete(assignmentId);
  return Promise.all([
    codesOf(assignmentId)[how](
      codes.map(({ id, code, line, isNewer }) => ({ id, data: { version: 2, code, line, isNewer } })),
    ),
    sendersOf(assignmentId)[how](
      codes
        .filter(({ senders }) => senders.length > 0)
        .map(({ id, senders, days }) => ({ id, data: { version: 2, lines: senders, days } })),
    ),
  ]);
}

export interface Filed {
  assignmentId: string;
  added: number;
  /** Those that it had already, or that came twice. */
  repeated: number;
  /** Those left out because she had removed them. */
  removed: number;
}

/** A sheet is stored whole or not at all: writes made together share a transaction. */
export async function fileCodes(groups: Map<string, Collected[]>, how: 'add' | 'restore'): Promise<Filed[]> {
  const sheet = [...groups];
  const readAll = (): Promise<Map<string, string[]>[]> =>
    Promise.all(
      sheet.map(async ([owner]) => new Map((await readCodes(owner)).map(({ id, senders }) => [id, senders]))),
    );
  const before = await readAll();
  await Promise.all(
    sheet.map(([assignmentId, codes], place) => {
      const had = before[place];
      const news = codes.filter(
        ({ id, senders }) => !had?.has(id) || senders.some((line) => !had.get(id)?.includes(line)),
      );
      return news.length > 0 && storeCodes(assignmentId, news, how);
    }),
  );
  const after = await readAll();
  const filed = sheet.map(([assignmentId, codes], place) => {
    const kept = codes.map(({ id }) => id).filter((id) => after[place]?.has(id));
    const added = new Set(kept.filter((id) => !before[place]?.has(id))).size;
    return { assignmentId, added, repeated: kept.length - added, removed: codes.length - kept.length };
  });
  await forgetSendersOfRemoved(filed.filter(({ removed }) => removed > 0).map((one) => one.assignmentId));
  return filed;
}

/** Removes codes, or all, with what stood beside them and these marks of theirs. */
export async function removeRows(
  assignmentId: string,
  ids: string[] | undefined,
  marks: FiledMark[],
): Promise<Undo> {
  const undo = await together([
    removal(codesOf(assignmentId), ids),
    removal(sendersOf(assignmentId), ids),
    ...(ids ? [] : [removal(otherTextOf(assignmentId))]),
    ...[...new Set(marks.map(({ classId }) => classId))].map((classId) =>
      removal(
        marksOf(assignmentId, classId),
        marks.filter((mark) => mark.classId === classId).map(({ id }) => id),
      ),
    ),
  ]);
  return () => {
    settled.delete(assignmentId);
    return undo();
  };
}

/** Removes these codes, or all that was pasted for the assignment. */
export async function removeCodes(assignmentId: string, ids?: string[]): Promise<Undo> {
  const marks = await findMarks((id) => id === assignmentId);
  return removeRows(assignmentId, ids, ids ? marks.filter(({ id }) => ids.includes(id)) : marks);
}

/** A backup without classes can remove a code, but says nothing of the name beside it. */
export async function forgetSendersOfRemoved(assignmentIds?: string[]): Promise<void> {
  for (const assignmentId of assignmentIds ?? (await idsOf(SENDERS))) {
    const [senders, codes] = await Promise.all([
      sendersOf(assignmentId).read(),
      codesOf(assignmentId).read(),
    ]);
    const kept = new Set(codes.map(({ id }) => id));
    const orphans = senders.map(({ id }) => id).filter((id) => !kept.has(id));
    if (orphans.length > 0 && !storageTrouble()) await sendersOf(assignmentId).remove(orphans);
  }
}
