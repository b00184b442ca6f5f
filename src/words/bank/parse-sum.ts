import type { Fail } from './rows.ts';
import type { Piece } from './types.ts';

const JOINER = /^-([a-z]+)-$/;
const PLAIN = /^\[(-?)(?:([a-z]+)>)?([a-z]+)(-?)(?:\s*=\s*([^\]]+))?\]$/;
const PART = /^(?:([a-z]+)>)?([a-z]+)(?:\(([a-z-]+)\))?(?:\s*=\s*(.+))?$/;

function parsePiece(written: string, parts: ReadonlyMap<string, unknown>, fail: Fail): Piece {
  const [, joiner] = JOINER.exec(written) ?? [];
  if (joiner) return { text: joiner, part: null };

  const [, isSuffix, base, letters, isPrefix, gloss] = PLAIN.exec(written) ?? [];
  if (letters) {
    const kind = isSuffix ? 'suffix' : isPrefix ? 'prefix' : undefined;
    if (kind && !gloss) fail(`"${written}" needs its meaning, as in [-s=more than one]`);
    return { text: letters, part: null, whole: base, gloss: gloss ?? base ?? letters, kind };
  }

  const [, whole, text, part = whole ?? text, meaning] = PART.exec(written) ?? [];
  if (!text || !part) return fail(`"${written}" is not written like port, ation(ion), [happy>happi] or -o-`);
  return parts.has(part) ? { text, part, whole, gloss: meaning } : fail(`parts.tsv has no part "${part}"`);
}

/** Reads a sum such as `un + [happy>happi] + ness`, which must spell its word. */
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
