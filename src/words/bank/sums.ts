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
  const { kept, ...ends } = lettersChanged(piece);
  let { lost, gained } = ends;
  if (gained && lost.length > 2) return `becomes ${piece.text}`;
  // From "meter" to "metr", only the e goes.
  while (lost && lost.at(-1) === gained.at(-1)) [lost, gained] = [lost.slice(0, -1), gained.slice(0, -1)];
  if (!lost) return gained === kept.at(-1) ? `double the ${gained}` : `add ${gained}`;
  return gained ? `change ${lost} to ${gained}` : `drop the ${lost}`;
}
