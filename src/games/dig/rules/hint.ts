import { around, beside, distance, goalOf, type Layout } from './grid';
import { deduce, type Finding, type Known } from './solver';

export interface Hint {
  /** Safe, not yet dug, and beside a dug cell. */
  cell: number;
  /** The dug cells whose numbers prove it; none when it is the True Goal. */
  numbers: number[];
  /** The hidden hazards that the proof passes through. */
  hazards: number[];
}

type Proof = Omit<Hint, 'cell'>;

/** A finding's own numbers, and the proofs of the earlier findings that it rests on. */
function proofOf(layout: Layout, finding: Finding, known: Known, proofs: Map<number, Proof>): Proof {
  const isPair = finding.numbers.length > 1;
  const earlier = finding.numbers
    .flatMap((cell) => around(layout.size, cell))
    .filter((cell) => proofs.has(cell) && (isPair || known.get(cell) !== finding.areHazards));
  const gather = (own: number[], part: keyof Proof): number[] => [
    ...new Set([...own, ...earlier.flatMap((cell) => proofs.get(cell)?.[part] ?? [])]),
  ];
  return {
    numbers: gather(finding.numbers, 'numbers'),
    hazards: gather(
      earlier.filter((cell) => known.get(cell)),
      'hazards',
    ),
  };
}

/**
 * The safe cell with the simplest proof, and of those the one most on the way.
 * A board that needs no guess always has one, whatever the player has dug or hit.
 */
export function findHint(layout: Layout, dug: number[], found: number[], at: number): Hint | undefined {
  const { size } = layout;
  const goal = goalOf(layout);
  const inReach = (cell: number): boolean => beside(size, cell).some((other) => dug.includes(other));
  if (inReach(goal)) return { cell: goal, numbers: [], hazards: [] };
  const known: Known = new Map([...dug, ...found].map((cell) => [cell, found.includes(cell)]));
  const proofs = new Map<number, Proof>();
  const detour = ({ cell }: Hint): number => distance(size, at, cell) + 2 * distance(size, cell, goal);
  for (let findings; (findings = deduce(layout, dug, known)).length > 0;) {
    const proved = findings
      .map((finding) => ({ finding, proof: proofOf(layout, finding, known, proofs) }))
      .sort((a, b) => a.proof.numbers.length - b.proof.numbers.length);
    const hints: Hint[] = [];
    for (const { finding, proof } of proved) {
      for (const cell of finding.cells.filter((other) => !known.has(other))) {
        known.set(cell, finding.areHazards);
        proofs.set(cell, proof);
        if (!finding.areHazards && inReach(cell)) hints.push({ cell, ...proof });
      }
    }
    const [best] = hints.sort((a, b) => a.numbers.length - b.numbers.length || detour(a) - detour(b));
    if (best) return best;
  }
  return undefined;
}
