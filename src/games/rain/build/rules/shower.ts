// The drops that fall for one piece of a word, and where they are.
import { nextInt, type Random, shuffled } from '../../../../core/random';
import { wholeOf } from '../../../../words/bank/sums';
import type { Piece } from '../../../../words/bank/types';
import type { Pace } from '../../../../learning/lesson';
import {
  bucketLaneAt,
  centerAt,
  dropShape,
  type FieldSize,
  type Layout,
  layoutOf,
} from '../../rules/geometry';
import { ticksASecond } from '../../rules/tuning';

export interface PieceDrop {
  piece: Piece;
  isRight: boolean;
  /** 0, 1 or 2, from the left. */
  column: number;
  isDown: boolean;
}

export interface Shower {
  /** In the order that they land. */
  drops: PieceDrop[];
  /** From -1 to 1: how far to one side it falls, where the field has room. */
  drift: number;
  /** Ticks of rain. Below 0, it has not begun. */
  clock: number;
  /** In Untimed: the drop that was chosen, and the ticks that it has fallen. */
  chosen: { column: number; ticks: number } | null;
}

export const COLUMNS = [0, 1, 2];
/** In Untimed, no drop can be chosen until it has been on show this long. */
export const SHOWN_TICKS = 30;
export const CHOSEN_FALL_TICKS = 22;

const FALL_SECONDS = 4.4;
const GAP_SECONDS = 0.5;

export function ticksAt(pace: Pace, seconds: number): number {
  return Math.round(seconds * ticksASecond(pace));
}

export function fallTicks(pace: Pace): number {
  return ticksAt(pace, FALL_SECONDS);
}

/** Negative once the drop is there. */
export function ticksToRim(shower: Shower, drop: PieceDrop, pace: Pace): number {
  return fallTicks(pace) + shower.drops.indexOf(drop) * ticksAt(pace, GAP_SECONDS) - shower.clock;
}

/** Pieces are short, so their letters are larger than Rain's, as far as three fit abreast. */
export function buildLayout(field: FieldSize): Layout {
  return layoutOf({ ...field, textScale: Math.min(Math.max(1.6, field.textScale), field.width / 290) });
}

export function laneOf({ width }: FieldSize, { drift }: Shower, column: number): number {
  const spread = width < 560 ? 0.48 : 0.3;
  return 0.5 + (column - 1) * spread + drift * (0.48 - spread);
}

/** The lane that puts the bucket squarely under a drop. */
export function laneUnder(
  { field, shower }: { field: FieldSize; shower: Shower },
  { piece, column }: PieceDrop,
): number {
  const layout = buildLayout(field);
  return bucketLaneAt(
    layout,
    centerAt(layout, dropShape(layout, wholeOf(piece)).width, laneOf(field, shower, column)),
  );
}

/** The drop over the bucket lands last, so that a player who is still thinking has the longest. */
export function dealShower(random: Random, right: Piece, wrong: Piece[], bucketLane: number): Shower {
  const overBucket = Math.round(bucketLane * 2);
  // A piece that falls alone must still be gone after.
  const free = COLUMNS.filter((column) => wrong.length > 0 || column !== overBucket);
  const columns = shuffled(random, free);
  const drops = [right, ...wrong].map((piece, index) => ({
    piece,
    isRight: piece === right,
    column: columns[index] ?? 0,
    isDown: false,
  }));
  const isLast = ({ column }: PieceDrop): number => Number(column === overBucket);
  return {
    drops: shuffled(random, drops).sort((a, b) => isLast(a) - isLast(b)),
    drift: nextInt(random, -10, 10) / 10,
    clock: 0,
    chosen: null,
  };
}
