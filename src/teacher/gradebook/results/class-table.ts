import { fold } from '../../../core/text';
import {
  answerShare,
  catchShare,
  describeLeft,
  isKnown,
  percentOf,
  type Share,
  shareDone,
  sumShares,
} from '../../../learning/figures';
import type { Found } from '../../../assignments/find-turn-ins';
import type { HandIn } from '../../../assignments/turn-in';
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

export interface PupilResult extends HandIn {
  /** All of this pupil's codes, with the one that counts. */
  codes: string[];
}

/** How the whole class did on one part. */
export interface PartTotal {
  /** Pupils who know it, of those who were asked. */
  known: Share;
  answers: Share;
  tally: Tally;
}

export interface ClassTable {
  /** By nickname. Namesakes are numbered. */
  pupils: PupilResult[];
  /** By the part's place in the assignment. */
  totals: PartTotal[];
  /** Weakest first. `share` is of pupils who know the part or, with no check, of the catches. */
  teachAgain: { place: number; share: Share }[];
  setAside: SetAside[];
}

type Sound = Found & { handIn: HandIn };

export function isWeak(share: Share): boolean {
  return (percentOf(share) ?? 100) < SECURE_PERCENT;
}

/** Codes are one pupil's if they come from one go, or from one player under one nickname. Each group keeps its order. */
function byPupil(codes: Sound[]): Sound[][] {
  const leaders = new Map<string, string>();
  const leaderOf = (mark: string): string => {
    let leader = mark;
    while (leaders.has(leader)) leader = leaders.get(leader) ?? leader;
    return leader;
  };
  const runOf = ({ runTag }: HandIn): string => `run ${runTag}`;
  for (const { handIn } of codes) {
    const [run, player] = [leaderOf(runOf(handIn)), leaderOf(`${handIn.playerTag}/${fold(handIn.nickname)}`)];
    if (run !== player) leaders.set(run, player);
  }
  const groups = new Map<string, Sound[]>();
  for (const code of codes) {
    const leader = leaderOf(runOf(code.handIn));
    groups.set(leader, [...(groups.get(leader) ?? []), code]);
  }
  return [...groups.values()];
}

/** Of one pupil's hand-ins, in the order that they came: one with a finished check, else the furthest, else the last. */
export function countedOf<Code extends { handIn: HandIn }>({ lesson }: Opened, codes: Code[]): Code {
  const worth = ({ handIn }: Code): number => Number(handIn.answers.size > 0) + shareDone(lesson, handIn);
  return codes.reduce((best, code) => (worth(code) >= worth(best) ? code : best));
}

function numberedNamesakes(pupils: PupilResult[]): PupilResult[] {
  const seen = new Map<string, number>();
  return pupils.map((pupil) => {
    const count = (seen.get(fold(pupil.nickname)) ?? 0) + 1;
    seen.set(fold(pupil.nickname), count);
    return count > 1 ? { ...pupil, nickname: `${pupil.nickname} (${count})` } : pupil;
  });
}

function isSound(found: Found, partCount: number): found is Sound {
  const { handIn } = found;
  return (
    handIn !== undefined &&
    [...handIn.tallies.keys(), ...handIn.answers.keys()].every((place) => place < partCount)
  );
}

function damaged(found: Found): SetAside {
  const reason = found.isNewer
    ? 'It is mistyped, or from a newer arcade than this one.'
    : 'It was cut short or changed. Ask for it again.';
  return { found, kind: 'Damaged', reason };
}

function repeat({ lesson }: Opened, found: Sound, { nickname }: HandIn): SetAside {
  const left = describeLeft(lesson, found.handIn);
  const alias = fold(found.handIn.nickname) === fold(nickname) ? '' : ` as ${found.handIn.nickname}`;
  const reason = `${nickname} also handed in${alias}${left && `, with ${left} still to do`}. This is not the code that counts.`;
  return { found, kind: 'Repeat', reason };
}

function totalOf(pupils: HandIn[], place: number): PartTotal {
  const asked = pupils.map(({ answers }) => answers.get(place)).filter((answered) => answered !== undefined);
  return {
    known: { right: asked.filter((answered) => isKnown(answered)).length, of: asked.length },
    answers: sumShares(asked.map((answered) => answerShare(answered))),
    tally: sumTallies(pupils.flatMap(({ tallies }) => tallies.get(place) ?? [])),
  };
}

/** The table of these pupils, each with the one hand-in that counts. */
function tableOf({ lesson, roots }: Opened, pupils: PupilResult[], setAside: SetAside[]): ClassTable {
  const totals = roots.map((_, place) => totalOf(pupils, place));
  const teachAgain = totals
    .map(({ known, tally }, place) => ({
      place,
      share: lesson.steps.includes('check') ? known : catchShare(tally),
    }))
    .filter(({ share }) => isWeak(share))
    .sort((a, b) => a.share.right / a.share.of - b.share.right / b.share.of);
  return { pupils, totals, teachAgain, setAside };
}

/** Each of an assignment's codes ends in the table or among those set aside. */
export function classTable(opened: Opened, codes: Found[]): ClassTable {
  const sound = codes.filter((found) => isSound(found, opened.roots.length));
  const setAside = codes.filter((found) => !isSound(found, opened.roots.length)).map(damaged);
  const pupils = byPupil(sound).map((own): PupilResult => {
    const counted = countedOf(opened, own);
    setAside.push(
      ...own.filter((code) => code !== counted).map((code) => repeat(opened, code, counted.handIn)),
    );
    return { ...counted.handIn, codes: own.map(({ code }) => code) };
  });
  pupils.sort((a, b) => a.nickname.localeCompare(b.nickname, 'en', { numeric: true }));
  return tableOf(opened, numberedNamesakes(pupils), setAside);
}
