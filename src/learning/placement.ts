// Typed questions that find a new player's first unit. docs/games/journey.md gives the method.
import type { Bank, Part } from '../words/bank/types';
import { partsOf } from './next';

/** By part id: whether she typed it from its meaning, before it was taught. */
export type TypedAnswers = ReadonlyMap<string, boolean>;

export const MOST_PLACEMENT_QUESTIONS = 16;
/** How often a child types a part of a unit that she could skip, and of one that she needs. */
const RIGHT_IF = { known: 0.85, needed: 0.25 };
/** Each unit is this much less likely than the one before to be the right start. */
const THINNING = 0.9;
/** It stops once one unit is this likely. */
const SURE = 0.9;
/** Starting too late costs more than starting too soon, so the start leans early. */
const CAUTION = 0.3;
/** How many units away a question may come from, once a unit's own are used up. */
const REACH = 3;

export interface Placement {
  asked: number;
  /** Nothing once it is over. */
  next?: Part;
  /** The number of the unit to start with, by the answers so far. */
  unit: number;
}

function shares(weights: number[]): number[] {
  const sum = weights.reduce((total, weight) => total + weight, 0);
  return weights.map((weight) => weight / sum);
}

/** The first unit by which the chances add up to `share`. */
function unitAt(chances: number[], share: number): number {
  let sum = 0;
  return chances.findIndex((chance) => (sum += chance) >= share) + 1;
}

/** The part not yet asked that is nearest to a unit. A suffix is hard to name from its meaning, so none is asked. */
function partNear(bank: Bank, unit: number, asked: Part[]): Part | undefined {
  // Most children know more prefixes than roots.
  const kind = asked.length % 3 === 0 ? 'prefix' : 'root';
  const distance = (part: Part): number => Math.abs((part.unit ?? 0) - unit) + (part.kind === kind ? 0 : 0.5);
  return bank.units
    .filter(({ number }) => Math.abs(number - unit) <= REACH)
    .flatMap(({ parts }) => partsOf(bank, parts))
    .filter((part) => part.kind !== 'suffix' && !asked.includes(part))
    .sort((a, b) => distance(a) - distance(b))[0];
}

/** Worked out afresh from the answers, so it goes on in any tab. */
export function placementOf(bank: Bank, answers: TypedAnswers): Placement {
  let chances = shares(bank.units.map((_, index) => THINNING ** index));
  const asked: Part[] = [];
  while (asked.length < MOST_PLACEMENT_QUESTIONS && Math.max(...chances) < SURE) {
    // It opens with easy ones, and climbs.
    const next = partNear(bank, Math.min(unitAt(chances, 0.5), 2 ** asked.length), asked);
    const isRight = next && answers.get(next.id);
    if (!next || isRight === undefined) return { asked: asked.length, next, unit: unitAt(chances, CAUTION) };
    asked.push(next);
    chances = shares(
      chances.map((chance, index) => {
        const right = (next.unit ?? 0) <= index ? RIGHT_IF.known : RIGHT_IF.needed;
        return chance * (isRight ? right : 1 - right);
      }),
    );
  }
  return { asked: asked.length, unit: unitAt(chances, CAUTION) };
}
