import { fold } from '../../../core/text';
import {
  answerShare,
  catchShare,
  isKnown,
  percentOf,
  type Share,
  shareDone,
  sumShares,
} from '../../../learning/figures';
import { describeLeft } from '../../../assignments/describe-left';
import type { Found } from '../../../assignments/find-turn-ins';
import type { TurnIn } from '../../../assignments/turn-in';
import type { Opened } from '../../../assignments/open-assignment';
import type { Tally } from '../../../learning/lesson';
import { sumTallies } from '../../../learning/tallies';

/** A part is to be taught again when the class is below this. */
export const SECURE_PERCENT = 75;

export interface SetAside {
  found: Found;
  kind: 'Damaged' | 'Repeat';
  reason: string;
}

export interface StudentResult extends TurnIn {
  /** All of this student's codes, with the one that counts. */
  codes: string[];
}

/** How the whole class did on one part. */
export interface PartTotal {
  /** Students who know it, of those who were asked. */
  known: Share;
  answers: Share;
  tally: Tally;
}

export interface ClassTable {
  /** By nickname. Namesakes are numbered. */
  students: StudentResult[];
  /** By the part's place in the assignment. */
  totals: PartTotal[];
  /** Weakest first. `share` is of students who know the part or, with no check, of the catches. */
  teachAgain: { place: number; share: Share }[];
  setAside: SetAside[];
}

type Sound = Found & { turnIn: TurnIn };

export function isWeak(share: Share): boolean {
  return (percentOf(share) ?? 100) < SECURE_PERCENT;
}

/** Codes are one student's if they come from one go, or from one player under one nickname. Each group keeps its order. */
function byStudent(codes: Sound[]): Sound[][] {
  const leaders = new Map<string, string>();
  const leaderOf = (mark: string): string => {
    let leader = mark;
    while (leaders.has(leader)) leader = leaders.get(leader) ?? leader;
    return leader;
  };
  const runOf = ({ runTag }: TurnIn): string => `run ${runTag}`;
  for (const { turnIn } of codes) {
    const [run, player] = [leaderOf(runOf(turnIn)), leaderOf(`${turnIn.playerTag}/${fold(turnIn.nickname)}`)];
    if (run !== player) leaders.set(run, player);
  }
  const groups = new Map<string, Sound[]>();
  for (const code of codes) {
    const leader = leaderOf(runOf(code.turnIn));
    groups.set(leader, [...(groups.get(leader) ?? []), code]);
  }
  return [...groups.values()];
}

/** Of one student's turn-ins, in the order that they came: one with a finished check, else the furthest, else the last. */
export function countedOf<Code extends { turnIn: TurnIn }>({ lesson }: Opened, codes: Code[]): Code {
  const worth = ({ turnIn }: Code): number => Number(turnIn.answers.size > 0) + shareDone(lesson, turnIn);
  return codes.reduce((best, code) => (worth(code) >= worth(best) ? code : best));
}

function numberedNamesakes(students: StudentResult[]): StudentResult[] {
  const seen = new Map<string, number>();
  return students.map((student) => {
    const count = (seen.get(fold(student.nickname)) ?? 0) + 1;
    seen.set(fold(student.nickname), count);
    return count > 1 ? { ...student, nickname: `${student.nickname} (${count})` } : student;
  });
}

function isSound(found: Found, partCount: number): found is Sound {
  const { turnIn } = found;
  return (
    turnIn !== undefined &&
    [...turnIn.tallies.keys(), ...turnIn.answers.keys()].every((place) => place < partCount)
  );
}

function damaged(found: Found): SetAside {
  const reason = found.isNewer
    ? 'It is mistyped, or from a newer arcade than this one.'
    : 'It was cut short or changed. Ask for it again.';
  return { found, kind: 'Damaged', reason };
}

function repeat({ lesson }: Opened, found: Sound, { nickname }: TurnIn): SetAside {
  const left = describeLeft(lesson, found.turnIn);
  const alias = fold(found.turnIn.nickname) === fold(nickname) ? '' : ` as ${found.turnIn.nickname}`;
  const reason = `${nickname} also turned in${alias}${left && `, with ${left} still to do`}. This is not the code that counts.`;
  return { found, kind: 'Repeat', reason };
}

function totalOf(students: TurnIn[], place: number): PartTotal {
  const asked = students
    .map(({ answers }) => answers.get(place))
    .filter((answered) => answered !== undefined);
  return {
    known: { right: asked.filter((answered) => isKnown(answered)).length, of: asked.length },
    answers: sumShares(asked.map((answered) => answerShare(answered))),
    tally: sumTallies(students.flatMap(({ tallies }) => tallies.get(place) ?? [])),
  };
}

/** The table of these students, each with the one turn-in that counts. */
function tableOf({ lesson, parts }: Opened, students: StudentResult[], setAside: SetAside[]): ClassTable {
  const totals = parts.map((_, place) => totalOf(students, place));
  const teachAgain = totals
    .map(({ known, tally }, place) => ({
      place,
      share: lesson.steps.includes('check') ? known : catchShare(tally),
    }))
    .filter(({ share }) => isWeak(share))
    .sort((a, b) => a.share.right / a.share.of - b.share.right / b.share.of);
  return { students, totals, teachAgain, setAside };
}

/** Each of an assignment's codes ends in the table or among those set aside. */
export function classTable(opened: Opened, codes: Found[]): ClassTable {
  const sound = codes.filter((found) => isSound(found, opened.parts.length));
  const setAside = codes.filter((found) => !isSound(found, opened.parts.length)).map(damaged);
  const students = byStudent(sound).map((own): StudentResult => {
    const counted = countedOf(opened, own);
    setAside.push(
      ...own.filter((code) => code !== counted).map((code) => repeat(opened, code, counted.turnIn)),
    );
    return { ...counted.turnIn, codes: own.map(({ code }) => code) };
  });
  students.sort((a, b) => a.nickname.localeCompare(b.nickname, 'en', { numeric: true }));
  return tableOf(opened, numberedNamesakes(students), setAside);
}
