// A word's literal reading: its pieces' meanings, in the order that English says them.
import { bank } from '../../../../words/bank/bank';
import { nearMeaning, sameMeaning } from '../../../../words/bank/meanings';
import type { Piece } from '../../../../words/bank/types';
import { fallingPieces, meaningOf } from './pieces';

/** The meanings of roots that are verbs. One left out only reads less smoothly. */
const VERBS = new Set(
  `arrange ask believe bend bind break breathe build call carry change choose come connect conquer copy count cry
  cut deny dip do drag draw drive eat fall fasten feed feel fill flow fly fold follow gather give go grow guard
  guide hang hear hold join keep know lead live look loosen make measure melt move perform plunge pour pull push
  put read roll run say see seek seize send shout shut sit sleep speak squeeze stand stretch take talk teach tell
  throw touch trust turn twist walk wander watch weigh win work write yield`.split(/\s+/),
);

/** Said after whatever they go with: "fill again". */
const ADVERBS = /^(again|back|backward|badly|wrongly|too \w+)$/;
/** Said before even a verb: "not believe". */
const LEADERS = /^(not|without|make|reverse|half|one|two|three|four|five|hundred|thousand|self|small|bad)$/;
/** Suffixes whose meaning runs on into the rest: "full of care". */
const OPENINGS = /\b(of|to|for|by|being|without|make|become|more|most|like|small|somewhat|female|having)$/;
const DOERS = /^(person who|thing that|one that)/;
const ACTS = /\bact\b/;

/** Of a meaning such as "again, back", the sense nearest to the definition. */
function senseOf(piece: Piece, definition: string, isBeforeVerb = false): string {
  const meaning = meaningOf(piece) ?? piece.gloss ?? '';
  const all = /, .* or /.test(meaning) ? [meaning] : meaning.split(/[,;] /);
  // Before a verb of the bank, dis- is "apart".
  const senses = isBeforeVerb && all.length > 1 ? all.filter((sense) => sense !== 'not') : all;
  return (
    senses.find((sense) => sameMeaning(definition, sense)) ??
    senses.find((sense) => nearMeaning(bank, definition, sense)) ??
    senses[0] ??
    ''
  );
}

function withS(verb: string): string {
  return `${verb.replace(/([^aeiou])y$/, '$1ie').replace(/(s|sh|ch|x|o)$/, '$1e')}s`;
}

function withIng(verb: string): string {
  return `${verb.replace(/^([^aeiou]+[aeiou])([^aeiouwxy])$/, '$1$2$2').replace(/([^e])e$/, '$1')}ing`;
}

function addSuffix(rest: string, sense: string, isVerb: boolean): string {
  const doer = DOERS.exec(sense)?.[0];
  if (isVerb && doer) return `${doer} ${rest.replace(/\w+/, withS)}`;
  if (isVerb && ACTS.test(sense)) return `act of ${rest.replace(/\w+/, withIng)}`;
  if (isVerb && /\b(of|for|relating to)$/.test(sense)) return `${sense} ${rest.replace(/\w+/, withIng)}`;
  if (sense === 'in that way' && !rest.includes(' '))
    return `in ${/^[aeio]/.test(rest) ? 'an' : 'a'} ${rest} way`;
  return OPENINGS.test(sense) ? `${sense} ${rest}` : `${rest} (${sense})`;
}

/** "carry across", "full of care", "person who teaches". */
export function literalReading(sum: Piece[], definition: string): string {
  const pieces = fallingPieces(sum);
  const kindOf = ({ part }: Piece): string => bank.parts.get(part ?? '')?.kind ?? 'base';
  const suffixes = pieces.filter((piece) => kindOf(piece) === 'suffix');
  const stem = pieces.filter((piece) => kindOf(piece) !== 'suffix');
  const core = stem.at(-1);
  if (!core) return suffixes.map((piece) => senseOf(piece, definition)).join(' ');

  const coreSense = senseOf(core, definition);
  const isVerbRoot = kindOf(core) === 'root' && VERBS.has(coreSense.split(' ')[0] ?? '');
  // These suffixes go only on verbs.
  const isVerb =
    isVerbRoot ||
    (kindOf(core) === 'base' && /^(er|er-tool|ant|ance|ion|ment-act)$/.test(suffixes[0]?.part ?? ''));
  const others = stem.slice(0, -1).map((piece) => senseOf(piece, definition, isVerbRoot));
  const before = others.filter((sense) => (isVerb ? LEADERS.test(sense) : !ADVERBS.test(sense)));
  const after = others.filter((sense) => !before.includes(sense));
  return suffixes.reduce(
    (rest, piece, index) =>
      addSuffix(rest, senseOf(piece, definition), isVerb && before.length + index === 0),
    [...before, coreSense, ...after].join(' '),
  );
}
