import { clamp, lerp } from '../../../core/numbers';
import { LEAST_SPACING } from './tuning';

export interface FieldSize {
  width: number;
  height: number;
  textScale: number;
}

/** In CSS pixels. The rules and the view share it, so what looks caught is caught. */
export interface Layout extends FieldSize {
  scale: number;
  bucketWidth: number;
  bucketHeight: number;
  /** The height, from the top, of the bucket's mouth and of the street. */
  rim: number;
  street: number;
}

export interface DropShape {
  width: number;
  height: number;
  /** From the drop's bottom up to the middle of its word. */
  belly: number;
  fontSize: number;
}

const LEAST_FONT_SIZE = 16;
/** The belly curves up at its ends, so only this share of a drop's width can touch the rim. */
const TOUCHING_SHARE = 0.88;
const DODGING_ROOM = 10;
const PADDING_EMS = 1.5;

export function layoutOf(field: FieldSize): Layout {
  const { width, height } = field;
  const scale = clamp(Math.min(width / 420, height / 440), 0.75, 2.6);
  const bucketWidth = 82 * Math.max(scale, Math.min(width / 640, 1));
  const bucketHeight = Math.min(bucketWidth * 0.86, height * 0.17);
  // An upright screen leaves room under the bucket for the thumb that steers.
  const street = height - (height > width ? clamp(height * 0.13, 64, 120) : height * 0.04);
  return { ...field, scale, bucketWidth, bucketHeight, street, rim: street - bucketHeight };
}

/** Close to a bold sans-serif, without measuring: fonts differ between devices, and rules may not. */
function widthInEms(word: string): number {
  let ems = 0;
  for (const letter of word) ems += 'mw'.includes(letter) ? 0.88 : 'fijlrt'.includes(letter) ? 0.35 : 0.59;
  return ems;
}

export function dropShape(layout: Layout, word: string): DropShape {
  const spacing = layout.rim * LEAST_SPACING;
  // Any wider, and a drop in the middle could not be dodged.
  const widest = (layout.width - 2 * layout.bucketWidth - 2 * DODGING_ROOM) / TOUCHING_SHARE;
  const ems = Math.max(widthInEms(word) + PADDING_EMS, 4);
  const wanted = Math.max(18, 15.5 * layout.scale) * layout.textScale;
  const fontSize = Math.max(LEAST_FONT_SIZE, Math.min(wanted, spacing / 2, widest / ems));
  const width = Math.min(ems * fontSize, widest);
  const height = Math.max(2.6 * fontSize, Math.min(width * 1.3, spacing * 1.25));
  return { width, height, belly: Math.min(width / 2, height * 0.36), fontSize };
}

/** The middle of something `width` wide, at `lane`: 0 is hard left and 1 hard right. */
export function centerAt(layout: Layout, width: number, lane: number): number {
  return lerp(width / 2, layout.width - width / 2, lane);
}

/** The lane that puts the bucket under `x`. */
export function bucketLaneAt(layout: Layout, x: number): number {
  return clamp((x - layout.bucketWidth / 2) / (layout.width - layout.bucketWidth), 0, 1);
}

type Falling = { word: string; lane: number };

/** The drop's width, and how far its middle is from the bucket's. */
function measure(layout: Layout, drop: Falling, bucketLane: number): { width: number; apart: number } {
  const { width } = dropShape(layout, drop.word);
  const apart = centerAt(layout, width, drop.lane) - centerAt(layout, layout.bucketWidth, bucketLane);
  return { width, apart: Math.abs(apart) };
}

export function isOverBucket(layout: Layout, drop: Falling, bucketLane: number): boolean {
  const { width, apart } = measure(layout, drop, bucketLane);
  return apart <= (width * TOUCHING_SHARE + layout.bucketWidth) / 2;
}

export function isBullseye(layout: Layout, drop: Falling, bucketLane: number): boolean {
  return measure(layout, drop, bucketLane).apart <= layout.bucketWidth / 4;
}
