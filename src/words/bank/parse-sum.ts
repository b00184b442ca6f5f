import type { Fail } from './rows.ts';
import type { Piece } from './types.ts';

function parsePiece(written: string, parts: ReadonlyMap<string, unknown>, fail: Fail): Piece {
  const [, joiner] = /^-([a-z]+)-$/.exec(written) ?? [];
  if (joiner) return { text: joiner, part: null };

  const [, base, gloss = base] = /^\[([a-z]+)(?:\s*=\s*([^\]]+))?\]$/.exec(written) ?? [];
  if (base) return { text: base, part: null, gloss };

  const [, text, part = text] = /^([a-z]+)(?:\(([a-z-]+)\))?$/.exec(written) ?? [];
  if (!text || !part) return fail(`"${written}" is not written like port, ation(ion), [happi=happy] or -o-`);
  return parts.has(part) ? { text, part } : fail(`parts.tsv has no part "${part}"`);
}

/** Reads a sum such as `un + [happi=happy] + ness`, which must spell its word. */
export function parseSum(
  sum: string,
  word: string,
  parts: ReadonlyMap<string, unknown>,
  fail: Fail,
): Piece[] {
  if (!sum) fail('it needs a sum, such as trans + port');
  const pieces = sum.split('+').map((written) => parsePiece(written.trim(), parts, fail));
  const spelled = pieces.map(({ text }) => text).join('');
  return spelled === word ? pieces : fail(`its sum spells "${spelled}"`);
}
