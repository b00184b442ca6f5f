// What students know, part by part. The latest check of a part decides.
import { catchShare, isKnown, type Share, sumShares } from '../../learning/figures';
import type { SetPart } from '../../assignments/types';
import type { Part } from '../../words/bank/types';
import { isWeak } from './results/class-table';
import type { Row } from './book';

const MOST_REVIEWED = 8;

export interface PartResult {
  part: Part;
  /** As she last set it. */
  set: SetPart;
  /** Students who know it, of those who were asked. */
  known: Share;
  catching: Share;
}

export interface Growth {
  /** For each student, on average. */
  known: number;
  asked: number;
}

export interface Learning {
  partResults: PartResult[];
  /** After each of the book's columns. */
  growth: Growth[];
}

/** Of one student, or of a class. */
export function learningOf(rows: Row[]): Learning {
  const parts = new Map<
    string,
    Pick<PartResult, 'part' | 'set'> & { knowers: Map<Row, boolean>; catches: Share[] }
  >();
  const growth = (rows[0]?.cells ?? []).map(({ column: { opened } }, week): Growth => {
    opened.parts.forEach((part, place) => {
      const { knowers = new Map<Row, boolean>(), catches = [] } = parts.get(part.id) ?? {};
      for (const row of rows) {
        const { answers, tallies } = row.cells[week]?.turnIn ?? {};
        if (answers?.has(place)) knowers.set(row, isKnown(answers.get(place)));
        if (tallies?.has(place)) catches.push(catchShare(tallies.get(place)));
      }
      const set = opened.assignment.parts[place];
      if (set && knowers.size + catches.length > 0) parts.set(part.id, { part, set, knowers, catches });
    });
    const checked = [...parts.values()].filter(({ knowers }) => knowers.size > 0);
    const known = checked.flatMap(({ knowers }) => [...knowers.values()]).filter(Boolean).length;
    return { known: Math.round(known / rows.length), asked: checked.length };
  });
  const partResults = [...parts.values()].map(({ part, set, knowers, catches }) => ({
    part,
    set,
    known: { right: [...knowers.values()].filter(Boolean).length, of: knowers.size },
    catching: sumShares(catches),
  }));
  return { partResults, growth };
}

/** Weakest first. Catching stands in only for a part that was never checked, and comes after those that were. */
export function weakestOf(partResults: PartResult[]): PartResult[] {
  const shareOf = ({ known, catching }: PartResult): Share => (known.of > 0 ? known : catching);
  const rank = (one: PartResult): number => Number(one.known.of === 0) + shareOf(one).right / shareOf(one).of;
  return partResults
    .filter((one) => isWeak(shareOf(one)))
    .sort((a, b) => rank(a) - rank(b))
    .slice(0, MOST_REVIEWED);
}
