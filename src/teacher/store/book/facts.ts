// All that the desk knows: what happened, and what she decided. A day is written as "2027-01-15".
import * as v from 'valibot';
import { type Dated, later } from '../../../records/records';
import { distinct } from './groups';

const text = v.string();
const texts = v.array(text);
const version = v.literal(3);

function dated<Value>(value: v.GenericSchema<Value>): v.GenericSchema<Dated<Value>> {
  return v.object({ value, date: v.number() }) as v.GenericSchema<Dated<Value>>;
}

/** Decisions by the id of what they are about. */
type Decided<Value> = Record<string, Dated<Value>>;

function mergeDecided<Value>(older: Decided<Value>, newer: Decided<Value>): Decided<Value> {
  const both = Object.entries(newer).map(([id, one]) => [id, later(older[id] ?? one, one)]);
  return { ...older, ...Object.fromEntries(both) };
}

/** Every value that a field has had, latest last. */
function mergeHistories(older: Dated<string>[], newer: Dated<string>[]): Dated<string>[] {
  const all = [...older, ...newer].sort((a, b) => a.date - b.date || a.value.localeCompare(b.value));
  return all.filter(({ value }, place) => all.slice(place + 1).every((other) => other.value !== value));
}

const AudienceSchema = v.object({ classIds: texts, studentIds: texts });
/** Whom an assignment is for. */
export type Audience = v.InferOutput<typeof AudienceSchema>;

export const SavedSchema = v.object({
  version: v.literal(2),
  code: text,
  title: text,
  /** When it was first made. */
  date: v.number(),
  /** When its link was last made, perhaps with other terms. */
  issued: v.number(),
  /** As in its code, so that no code need be unpacked to find an after. */
  follows: v.optional(text),
  audience: v.optional(dated(AudienceSchema)),
  isBefore: v.optional(dated(v.boolean())),
  /** The day on which she closed it, or "". */
  closed: v.optional(dated(text)),
});
export type Saved = v.InferOutput<typeof SavedSchema>;

export function mergeSaved(older: Saved, newer: Saved): Saved {
  const last = <Value>(a?: Dated<Value>, b?: Dated<Value>): Dated<Value> | undefined =>
    a && b ? later(a, b) : (a ?? b);
  return {
    ...(older.issued > newer.issued ? older : newer),
    date: Math.min(older.date, newer.date),
    follows: newer.follows ?? older.follows,
    audience: last(older.audience, newer.audience),
    isBefore: last(older.isBefore, newer.isBefore),
    closed: last(older.closed, newer.closed),
  };
}

/** `sameAs` is the id of one that she has joined it to, or "". */
export const ClassSchema = v.object({
  version,
  name: dated(text),
  sameAs: dated(text),
  excuses: v.record(text, dated(v.boolean())),
});
export type ClassRecord = v.InferOutput<typeof ClassSchema>;

export function mergeClasses(older: ClassRecord, newer: ClassRecord): ClassRecord {
  return {
    version: 3,
    name: later(older.name, newer.name),
    sameAs: later(older.sameAs, newer.sameAs),
    excuses: mergeDecided(older.excuses, newer.excuses),
  };
}

/** He owes what is due after the day `from`, up to the day `until`. Either may be "". */
const EnrollmentSchema = v.object({ classId: text, from: text, until: text, order: v.number() });
export type Enrollment = v.InferOutput<typeof EnrollmentSchema>;

export const StudentSchema = v.object({
  version,
  /** How he was first listed, and which of the class's students of that name he was. */
  origin: v.object({ classId: text, name: text, namesake: v.number() }),
  names: v.array(dated(text)),
  emails: v.array(dated(text)),
  /** What a roster gave besides: `id`, `sisId`, `login` and `lastName`. */
  details: v.record(text, dated(text)),
  sameAs: dated(text),
  enrollments: v.record(text, dated(EnrollmentSchema)),
  // By assignment: a grade that she typed, the id of the code that she chose, and an excuse.
  grades: v.record(text, dated(v.nullable(v.number()))),
  tries: v.record(text, dated(text)),
  excuses: v.record(text, dated(v.boolean())),
});
export type StudentRecord = v.InferOutput<typeof StudentSchema>;

export function mergeStudents(older: StudentRecord, newer: StudentRecord): StudentRecord {
  return {
    ...older,
    names: mergeHistories(older.names, newer.names),
    emails: mergeHistories(older.emails, newer.emails),
    details: mergeDecided(older.details, newer.details),
    sameAs: later(older.sameAs, newer.sameAs),
    enrollments: mergeDecided(older.enrollments, newer.enrollments),
    grades: mergeDecided(older.grades, newer.grades),
    tries: mergeDecided(older.tries, newer.tries),
    excuses: mergeDecided(older.excuses, newer.excuses),
  };
}

/** What came with a code, and the nickname in it. Where a row had no headings, `name` has a tab between its cells. */
const SignatureSchema = v.object({
  name: text,
  email: text,
  rosterId: text,
  className: text,
  nickname: text,
});
export type Signature = v.InferOutput<typeof SignatureSchema>;

export const SubmissionSchema = v.object({
  version,
  ...SignatureSchema.entries,
  /** Clean if it is sound, and as it came if it is damaged. */
  code: text,
  assignmentId: text,
  /** Which player made it, or "" if it is damaged. An old code's holds a "/", and is good for one assignment only. */
  player: text,
  /** Each moment that its timestamp may mean, earliest first. */
  times: v.array(v.number()),
  line: v.number(),
});
export type SubmissionRecord = v.InferOutput<typeof SubmissionSchema>;

/** Of a code that was sent twice, the surer and then the earlier time counts. */
export function mergeSubmissions(older: SubmissionRecord, newer: SubmissionRecord): SubmissionRecord {
  const [times = []] = [older.times, newer.times]
    .filter(({ length }) => length > 0)
    .sort((a, b) => a.length - b.length || Math.min(...a) - Math.min(...b));
  return { ...older, times };
}

export const SenderSchema = v.object({ ...SignatureSchema.entries, players: texts, assignments: texts });
export type SenderRecord = v.InferOutput<typeof SenderSchema>;

export function mergeSenders(older: SenderRecord, newer: SenderRecord): SenderRecord {
  return {
    ...older,
    players: distinct([...older.players, ...newer.players]).sort(),
    assignments: distinct([...older.assignments, ...newer.assignments]).sort(),
  };
}

/** The student of a code that she says is from none of her classes. */
export const NOBODY = '';

export const MatchSchema = v.object({
  version,
  ...SignatureSchema.entries,
  player: text,
  studentId: text,
  date: v.number(),
});
export type MatchRecord = v.InferOutput<typeof MatchSchema>;

/** A record with its row's id and date. */
export type Fact<Data> = Data & { id: string; added: number };

/** `id` is its code's, and `added` is when it was first pasted. */
export type Submission = Fact<SubmissionRecord> & { senderId: string };

export interface Facts {
  assignments: Fact<Saved>[];
  classes: Fact<ClassRecord>[];
  students: Fact<StudentRecord>[];
  /** Under the `keyOf` the submission that she answered for. */
  matches: Fact<MatchRecord>[];
  /** Everyone who has sent a code, so that a page need read only the submissions that it shows. */
  senders: Fact<SenderRecord>[];
  submissions: Submission[];
}

export function keyOf({ senderId, id }: Submission): string {
  return `${senderId}/${id}`;
}

export function signatureOf({ name, email, rosterId, className, nickname }: Signature): Signature {
  return { name, email, rosterId, className, nickname };
}

export function sendersOf(submissions: Submission[]): Fact<SenderRecord>[] {
  const senders = new Map<string, Fact<SenderRecord>>();
  for (const one of submissions) {
    const { senderId: id, added, player, assignmentId } = one;
    const sender = senders.get(id) ?? { ...signatureOf(one), id, added, players: [], assignments: [] };
    if (!sender.players.includes(player)) sender.players.push(player);
    if (!sender.assignments.includes(assignmentId)) sender.assignments.push(assignmentId);
    senders.set(id, sender);
  }
  return [...senders.values()];
}
