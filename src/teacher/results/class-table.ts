import { counted, fold } from '../../core/text';
import { sumTallies } from '../../words/tallies';
import type { Tally } from '../../words/lesson';
import type { Found } from '../../assignments/find-hand-ins';
import type { HandIn } from '../../assignments/hand-in';

/** A root is to be taught again when the class got less than this share of it right. */
export const SECURE_SHARE = 0.75;

export interface SetAside {
  found: Found;
  kind: 'Damaged' | 'Another assignment' | 'Repeat';
  reason: string;
}

export interface ClassTable {
  /** By nickname. Namesakes are numbered. */
  pupils: HandIn[];
  /** The whole class's tally for each root, by its place in the assignment. */
  totals: Tally[];
  /** Places of the roots to teach again, weakest first. */
  teachAgain: number[];
  setAside: SetAside[];
}

/** Right catches as a whole percentage of right, wrong and missed; undefined for a root that never came up. */
export function percentRight(tally: Tally | undefined): number | undefined {
  const all = tally ? tally.right + tally.wrong + tally.missed : 0;
  return tally && all > 0 ? Math.round((100 * tally.right) / all) : undefined;
}

export function isWeak(tally: Tally | undefined): boolean {
  return (percentRight(tally) ?? 100) < SECURE_SHARE * 100;
}

function numberedNamesakes(pupils: HandIn[]): HandIn[] {
  const seen = new Map<string, number>();
  return pupils.map((pupil) => {
    const count = (seen.get(fold(pupil.nickname)) ?? 0) + 1;
    seen.set(fold(pupil.nickname), count);
    return count > 1 ? { ...pupil, nickname: `${pupil.nickname} (${count})` } : pupil;
  });
}

/** Each code ends in the table or among those set aside. Of one pupil's codes, the furthest counts. */
export function classTable(codes: Found[], assignmentId: string, rootCount: number): ClassTable {
  const setAside: SetAside[] = [];
  const best = new Map<string, { found: Found; handIn: HandIn }>();
  const seen = new Set<string>();
  for (const found of codes) {
    const { handIn } = found;
    if (handIn && handIn.assignmentId !== assignmentId) {
      setAside.push({
        found,
        kind: 'Another assignment',
        reason: `${handIn.nickname} played a different link.`,
      });
    } else if (!handIn || [...handIn.tallies.keys()].some((place) => place >= rootCount)) {
      const reason = found.isNewer
        ? 'It is mistyped, or from a newer arcade than this one.'
        : 'It was cut short or changed. Ask for it again.';
      setAside.push({ found, kind: 'Damaged', reason });
    } else if (seen.has(found.code)) {
      setAside.push({
        found,
        kind: 'Repeat',
        reason: `${handIn.nickname}’s code is here twice. It counts once.`,
      });
    } else {
      seen.add(found.code);
      const pupil = `${handIn.playerTag}/${fold(handIn.nickname)}`;
      const [latest, earlier] = [{ found, handIn }, best.get(pupil)];
      const [kept, other] =
        earlier && earlier.handIn.roundsCleared > handIn.roundsCleared
          ? [earlier, latest]
          : [latest, earlier];
      best.set(pupil, kept);
      if (!other) continue;
      const cleared = counted(other.handIn.roundsCleared, 'round');
      const reason = `${handIn.nickname} handed in more than once. This try (${cleared}) is not the one that counts.`;
      setAside.push({ found: other.found, kind: 'Repeat', reason });
    }
  }
  const pupils = [...best.values()]
    .map(({ handIn }) => handIn)
    .sort((a, b) => a.nickname.localeCompare(b.nickname, 'en', { numeric: true }));
  const totals = Array.from({ length: rootCount }, (_, place) =>
    sumTallies(pupils.flatMap(({ tallies }) => tallies.get(place) ?? [])),
  );
  const teachAgain = totals
    .flatMap((total, place) => (isWeak(total) ? [place] : []))
    .sort((a, b) => (percentRight(totals[a]) ?? 0) - (percentRight(totals[b]) ?? 0));
  return {
    pupils: numberedNamesakes(pupils),
    totals,
    teachAgain,
    setAside: setAside.sort((a, b) => a.found.line - b.found.line),
  };
}
