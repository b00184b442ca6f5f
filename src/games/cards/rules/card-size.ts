import { clamp } from '../../../core/numbers';
import type { FieldSize } from './types';

export interface CardSize {
  width: number;
  height: number;
  /** A compact card has its picture beside its word, not above it. */
  isCompact: boolean;
  fontSize: number;
  /** The width that the picture takes beside the word. */
  pictureWidth: number;
}

/** In ems, with the first letter's tile and the margins. Rules cannot measure type, so the view fits it to this. */
function wordWidth(word: string): number {
  let ems = 1.5;
  for (const sign of word) ems += /[mwA-Z]/.test(sign) ? 0.85 : /[fijlrt '-]/.test(sign) ? 0.38 : 0.6;
  return ems;
}

export function cardSize(word: string, { width, height, textScale }: FieldSize): CardSize {
  const isCompact = height < 400 || width < 560;
  const roomyFont = 26 * clamp(Math.min(width / 1100, height / 620), 1, 2);
  const fontSize = (isCompact ? (height < 260 ? 18 : 21) : roomyFont) * textScale;
  const cardHeight = Math.round(fontSize * (isCompact ? (height < 260 ? 2.1 : 2.7) : 4.9));
  const widest = width * 0.9;
  const needed = wordWidth(word) * fontSize;
  // On a narrow field a long word is squeezed a little, and then takes the picture's room.
  const pictureWidth = isCompact && needed * 0.75 + cardHeight <= widest ? cardHeight * 0.85 : 0;
  return {
    width: Math.round(Math.min(widest, Math.max(needed + pictureWidth, cardHeight * 0.85))),
    height: cardHeight,
    isCompact,
    fontSize,
    pictureWidth,
  };
}
