import type { Piece } from './types.ts';

/** A joining letter means nothing. */
export function isJoiner({ part, gloss }: Piece): boolean {
  return part === null && !gloss;
}

export function spell(pieces: Piece[]): string {
  return pieces.map(({ text }) => text).join('');
}

/** A piece as a sum shows it: "hope", in hoping. */
export function wholeOf({ whole, text }: Piece): string {
  return whole ?? text;
}

/** In happiness, "happy" keeps "happ", loses "y" and gains "i". */
export function lettersChanged(piece: Piece): { kept: string; lost: string; gained: string } {
  const [whole, { text }] = [wholeOf(piece), piece];
  let alike = 0;
  while (alike < whole.length && whole[alike] === text[alike]) alike++;
  return { kept: whole.slice(0, alike), lost: whole.slice(alike), gained: text.slice(alike) };
}

/** What happens to a piece as it joins its word: "drop the e". Nothing if it stays as it is. */
export function changeOf(piece: Piece): string | undefined {
  if (!piece.whole) return undefined;
  const { kept, lost, gained } = lettersChanged(piece);
  if (!lost) return gained === kept.at(-1) ? `double the ${gained}` : `add ${gained}`;
  if (!gained) return `drop the ${lost}`;
  return lost.length + gained.length > 4 ? `becomes ${piece.text}` : `change ${lost} to ${gained}`;
}
