// What earlier releases stored, as today's facts. Their rows are dropped in the same change.
import * as v from 'valibot';
import { findTurnIns } from '../assignments/find-turn-ins';
import { idOfCode } from '../assignments/link';
import { hashText } from '../core/hash';
import { dayTextOf } from '../platform/days';
import { type Dated, type Kind, later, type Ledger } from '../records/records';
import { arrivalsOfLines } from './inbox/read-codes';
import { type Enrollment, keyOf, sendersOf, type StudentRecord, type Submission } from './store/book/facts';
import { indexOf } from './store/book/groups';
import { nameKey } from './store/book/names';
import { sendersIn } from './store/book/owners';
import { matchOf } from './store/decisions';
import { followsOf } from './store/shelf';
import { rowOf, submissionOf } from './store/submissions';
import { CLASSES, factOf, MATCHES, OTHER_TEXT, REMOVED, SHELF, STUDENTS, SUBMISSIONS } from './store/topics';

const [text, texts] = [v.string(), v.array(v.string())];
const datedText = v.object({ value: text, date: v.number() });
const NEVER = { value: '', date: 0 };

function released<Data>(
  key: string,
  schema: v.GenericSchema<unknown, Data>,
): Kind & { schema: typeof schema } {
  return { key: `teacher/${key}`, owner: 'device', isPrivate: true, isReleased: true, schema };
}

/** Version 2 kept a save of version 1 in `waiting` until the desk was opened. */
function firstSaves<Data>(save: v.GenericSchema<unknown, Data>): v.GenericSchema<unknown, Data[]> {
  const waiting = v.pipe(
    v.object({ waiting: v.array(save) }),
    v.transform((inbox) => inbox.waiting),
  );
  return v.union([
    waiting,
    v.pipe(
      save,
      v.transform((one) => [one]),
    ),
  ]);
}

const OLD = {
  shelf: released(
    'assignments',
    firstSaves(v.object({ assignments: v.array(v.object({ code: text, title: text, date: v.number() })) })),
  ),
  results: released('results/', firstSaves(v.object({ text }))),
  codes: released('codes/', v.object({ code: text, line: v.number() })),
  senders: released('senders/', v.object({ lines: texts, days: texts })),
  classes: released('classes', v.object({ name: datedText })),
  students: released(
    'pupils',
    v.object({
      name: datedText,
      email: datedText,
      classId: datedText,
      order: v.object({ value: v.number(), date: v.number() }),
      classIds: texts,
      joined: v.optional(datedText, NEVER),
    }),
  ),
  marks: released('marks/', v.object({ pupilId: text, via: text })),
  matches: released('matches', v.object({ pupilId: text, date: v.number() })),
  excuses: released('excuses', v.object({})),
  gone: released('gone', v.object({ classIds: texts })),
};

export const RELEASED_KINDS: Kind[] = Object.values(OLD);

function upgradePeople(ledger: Ledger): void {
  const excuses = [
    ...ledger.read(OLD.excuses).map(({ id, date, restored = date }) => ({ id, value: true, date: restored })),
    ...ledger.readRemoved(OLD.excuses).map(({ id, removed }) => ({ id, value: false, date: removed })),
  ];
  const excusing = indexOf(excuses, ({ id }) => [id.slice(id.indexOf('/') + 1)]);
  const excusesOf = (who: string): Record<string, Dated<boolean>> =>
    Object.fromEntries(excusing(who).map(({ id, ...excuse }) => [id.split('/')[0], excuse]));
  for (const row of ledger.read(OLD.classes))
    ledger.add(CLASSES, {
      ...row,
      data: { version: 3, name: row.data.name, sameAs: NEVER, excuses: excusesOf(row.id) },
    });
  const students = ledger.read(OLD.students);
  const listedAs = indexOf(students, ({ data }) => [`${data.classId.value} ${nameKey(data.name.value)}`]);
  for (const row of students) {
    const { name, email, classId, order, classIds, joined } = row.data;
    const others = classIds.filter((id) => id !== classId.value);
    const moved = { value: dayTextOf(classId.date), date: classId.date };
    const from = (others.length > 0 ? later(moved, joined) : joined).value;
    const places: Enrollment[] = [
      { classId: classId.value, from, until: '', order: order.value },
      // After two moves, nothing tells when he was in which class, so he owes neither's work.
      ...others.map((id) => ({
        classId: id,
        from: others.length > 1 ? moved.value : '',
        until: moved.value,
        order: 0,
      })),
    ];
    const date = Math.max(classId.date, order.date, joined.date);
    const namesake = listedAs(`${classId.value} ${nameKey(name.value)}`).indexOf(row) + 1;
    const data: StudentRecord = {
      version: 3,
      origin: { classId: classId.value, name: nameKey(name.value), namesake },
      names: [name],
      emails: [email],
      details: {},
      sameAs: NEVER,
      enrollments: Object.fromEntries(places.map((value) => [`${value.classId}/`, { value, date }])),
      grades: {},
      tries: {},
      excuses: excusesOf(row.id),
    };
    ledger.add(STUDENTS, { ...row, data });
  }
  for (const { id, date, restored = date, data } of ledger.read(OLD.gone))
    ledger.remove(data.classIds.includes(id) ? CLASSES : STUDENTS, { id }, restored);
}

/** Each with the id that its code had. */
function upgradeCodes(ledger: Ledger): [string, Submission][] {
  const beside = new Map(ledger.read(OLD.senders).map(({ id, data }) => [id, data]));
  for (const { id, removed } of ledger.readRemoved(OLD.codes))
    ledger.add(REMOVED, { id, restored: removed, data: {} });
  return ledger.read(OLD.codes).flatMap(({ id, member, date, removed, restored, data }, place) => {
    if (removed !== undefined) ledger.remove(REMOVED, { id }, restored);
    const { lines = [], days = [] } = beside.get(id) ?? {};
    const found = (lines.length > 0 ? lines : ['']).map((context) => ({ ...data, context }));
    return arrivalsOfLines(found, Infinity).map((arrival): [string, Submission] => {
      // The sheet that it came in may have settled which number is the month.
      const times = [arrival.time ?? []].flat();
      const settled = times.filter((time) => days.includes(dayTextOf(time)));
      return [
        id,
        submissionOf({ ...arrival, time: settled.length > 0 ? settled : times }, date + place / 1e5, member),
      ];
    });
  });
}

/** Version 1 kept the shelf as one list, and each assignment's codes as one text. */
function upgradeVersion1(ledger: Ledger): Submission[] {
  for (const { data } of ledger.read(OLD.shelf))
    for (const saved of data.flatMap(({ assignments }) => assignments))
      ledger.add(SHELF, {
        id: idOfCode(saved.code),
        date: saved.date,
        data: { ...saved, version: 2, issued: saved.date },
      });
  return ledger.read(OLD.results).flatMap(({ member, date, data }) =>
    data.flatMap((pasted) => {
      const arrivals = arrivalsOfLines(findTurnIns(pasted.text), Infinity);
      const taken = new Set(arrivals.map(({ line }) => line));
      const other = pasted.text
        .split(/\r\n?|\n/)
        .filter((line, at) => line.trim() && !taken.has(at + 1))
        .join('\n');
      if (other)
        ledger.add(OTHER_TEXT, {
          id: String(hashText(other)),
          member,
          date,
          data: { version: 2, text: other },
        });
      return arrivals.map((arrival, place) => submissionOf(arrival, date + place, member));
    }),
  );
}

/** Her answers carry over. So does a mark that today's rules would lose, unless it was a guess between two students. */
function upgradeMatches(ledger: Ledger, codes: [string, Submission][]): void {
  const withId = indexOf(codes, ([id]) => [id]);
  const keep = (one: Submission, studentId: string, date: number): void =>
    ledger.add(MATCHES, { id: keyOf(one), date, data: matchOf(one, studentId, date) });
  for (const { id, data } of ledger.read(OLD.matches))
    if (data.date > 0) for (const [, one] of withId(id)) keep(one, data.pupilId, data.date);
  const senders = sendersOf(codes.map(([, one]) => one));
  const byId = new Map(senders.map((sender) => [sender.id, sender]));
  const [classes, students] = [ledger.read(CLASSES).map(factOf), ledger.read(STUDENTS).map(factOf)];
  const known = sendersIn({ classes, students, senders, matches: ledger.read(MATCHES).map(factOf) });
  for (const { id, data } of ledger.read(OLD.marks))
    for (const [, one] of withId(id)) {
      const [sender, student] = [byId.get(one.senderId), known.studentOf(data.pupilId)];
      const isLost =
        sender &&
        student &&
        known.answerFor(keyOf(one)) === undefined &&
        known.ownerOf(sender, one.player) !== student;
      if (isLost && (!data.via || known.roll.likely(one).length < 2)) keep(one, data.pupilId, 1);
    }
}

export function upgrade(ledger: Ledger): void {
  upgradePeople(ledger);
  const codes = upgradeCodes(ledger);
  for (const one of [...codes.map(([, submission]) => submission), ...upgradeVersion1(ledger)])
    ledger.add(SUBMISSIONS, { ...rowOf(one), member: one.senderId });
  upgradeMatches(ledger, codes);
  for (const row of ledger.read(SHELF).filter(({ data }) => data.follows === undefined))
    ledger.add(SHELF, { ...row, data: { ...row.data, follows: followsOf(row.data.code) } });
  for (const kind of RELEASED_KINDS) ledger.drop(kind);
}
