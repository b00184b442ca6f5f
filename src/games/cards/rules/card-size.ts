import { clamp } from '../../../core/numbers';
import type { FieldSize, State } from './types';

/** All that decides how large a game's cards are. */
export type Table = Pick<State, 'edition' | 'mode' | 'hasNotes' | 'field'>;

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

function isCramped({ width, height }: FieldSize): boolean {
  return height < 400 || width < 560;
}

function firstEditionSize(word: string, field: FieldSize): CardSize {
  const { width, height, textScale } = field;
  const isCompact = isCramped(field);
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

/** The ems that a card's text needs across. A long meaning takes two lines. */
function textWidth(word: string, { mode, hasNotes }: Table): number {
  const ems = wordWidth(word);
  if (mode === 'meaning') return clamp(ems * 0.7, 5.5, 11);
  return hasNotes ? Math.max(ems, 7) : ems;
}

function compactSize(word: string, table: Table): CardSize {
  const { field, mode } = table;
  const isLow = field.height < 260;
  const fontSize = (isLow ? 20 : 24) * field.textScale;
  const height = Math.round(fontSize * (isLow ? 2.6 : 3.05) * (mode === 'meaning' ? 1.15 : 1));
  const [widest, needed] = [field.width * 0.9, textWidth(word, table) * fontSize];
  const picture = fontSize * 2.5;
  // On a narrow field a long word is squeezed a little, and then takes the picture's room.
  const pictureWidth = mode === 'meaning' || needed * 0.75 + picture <= widest ? picture : 0;
  const width = Math.round(Math.min(widest, needed + pictureWidth));
  return { width, height, isCompact: true, fontSize, pictureWidth };
}

function uprightSize(word: string, table: Table): CardSize {
  const { field } = table;
  const share = clamp(Math.min(field.height * 0.37, field.width * 0.24), 160, 420);
  const height = Math.round(Math.min(share * field.textScale, field.height - 60));
  const fontSize = height / 7.6;
  const width = clamp((textWidth(word, table) + 0.3) * fontSize, height * 0.76, field.width * 0.9);
  return { width: Math.round(width), height, isCompact: false, fontSize, pictureWidth: 0 };
}

export function cardSize(word: string, table: Table): CardSize {
  if (table.edition === 1) return firstEditionSize(word, table.field);
  return isCramped(table.field) ? compactSize(word, table) : uprightSize(word, table);
}
