// A word's literal reading: its pieces' meanings as a phrase or, where they make no good English, as a short sum.
import { bank } from '../../../../words/bank/bank';
import { nearMeaning, sameMeaning } from '../../../../words/bank/meanings';
import type { Piece } from '../../../../words/bank/types';
import { classOf, inGeneral, withArticle, withEd, withIng, withS, type WordClass } from './grammar';
import { fallingPieces, meaningOf, spell } from './pieces';
import { WRITTEN_READINGS } from './written-readings';

interface Phrase {
  text: string;
  /** Without it, nothing more can be added and still read well. */
  is?: WordClass;
}

/** What a piece makes of each class of word that it goes with, the commonest class first. */
type Frames = Partial<Record<WordClass, (text: string) => Phrase>>;

const whole = (text: string): Phrase => ({ text });
const before =
  (words: string) =>
  (text: string): Phrase =>
    whole(`${words} ${text}`);
const after =
  (words: string) =>
  (text: string): Phrase => ({ text: `${text} ${words}`, is: 'verb' });

/** By the sense of a piece that comes before the last of a stem. */
const LEADING: [RegExp, (sense: string) => Frames][] = [
  [
    /^(again|back|backward|badly|wrongly|too \w+|across|apart|aside|away|down|forward|out|together)$/,
    (sense) => ({ verb: after(sense) }),
  ],
  [/^(between|over|through|toward|far)$/, (sense) => ({ verb: after(sense) })],
  [
    /^(against|around|before|beyond|after|inside|outside|under|above|below)$/,
    (sense) => ({ noun: before(sense), verb: after(sense) }),
  ],
  [/^into$/, () => ({ verb: after('in') })],
  [/^away from$/, () => ({ verb: after('away') })],
  [
    /^(two|three|four|five|six|seven|eight|many)$/,
    (sense) => ({ noun: (text) => whole(`${sense} ${withS(text)}`) }),
  ],
  [
    /^(one|half|small|large|bad|good|new|same|different|false|first|chief|without)$/,
    (sense) => ({ noun: before(sense) }),
  ],
  [/^(not|extremely)$/, (sense) => ({ adjective: before(sense), verb: before(sense) })],
  [/^halfway$/, () => ({ noun: before('halfway through the') })],
  [/^make$/, (sense) => ({ adjective: before(sense) })],
  [/^reverse$/, () => ({ verb: before('the opposite of') })],
];

/** By the sense of a suffix. */
const TRAILING: [RegExp, (sense: string) => Frames][] = [
  [
    /^(person who|thing that|one that does)$/,
    (sense) => ({ verb: (text) => whole(`${sense.replace(' does', '')} ${withS(text)}`) }),
  ],
  [/^(act\b.*|state or act of)$/, () => ({ verb: (text) => whole(`act of ${withIng(text)}`) })],
  [/^(state of being|state or quality of)$/, () => ({ adjective: before('state of being') })],
  [/^can be done$/, () => ({ verb: (text) => whole(`can be ${withEd(text)}`) })],
  [/^tending to$/, (sense) => ({ verb: before(sense) })],
  [
    /^(relating to|place for|study of)$/,
    (sense) => ({
      noun: (text) => whole(`${sense} ${inGeneral(text)}`),
      verb: (text) => whole(`${sense} ${withIng(text)}`),
    }),
  ],
  [
    /^(full of|without|made of|having|marked by|similar to|in the direction of)$/,
    (sense) => ({ noun: (text) => whole(`${sense.replace('marked by', 'having')} ${inGeneral(text)}`) }),
  ],
  [/^small$/, (sense) => ({ noun: before(sense) })],
  [/^state or (skill|time) of being$/, () => ({ noun: (text) => whole(`being ${withArticle(text)}`) })],
  [/^more$/, () => ({ adjective: (text) => whole(`${text}, but more so`) })],
  [/^most$/, () => ({ adjective: (text) => whole(`${text}, most of all`) })],
  [/^shaped like$/, (sense) => ({ noun: (text) => whole(`${sense} ${withArticle(text)}`) })],
  [/^(make|become|somewhat)$/, (sense) => ({ adjective: before(sense) })],
  [/^in that way$/, () => ({ adjective: (text) => whole(`in ${withArticle(text)} way`) })],
];

const definesVerb = (definition: string): boolean => definition.startsWith('to ');

/** Of a meaning such as "again, back", the sense nearest to the definition. */
function senseOf(piece: Piece, definition: string, isBeforeVerb = false): string {
  const meaning = meaningOf(piece) ?? piece.gloss ?? '';
  const all = /, .* or /.test(meaning) ? [meaning] : meaning.split(/[,;] /);
  // Before a verb of the bank, dis- is "apart". At the end of a verb, -en is "make".
  const unfit = isBeforeVerb ? 'not' : definesVerb(definition) ? 'made of' : '';
  const senses = all.length > 1 ? all.filter((sense) => sense !== unfit) : all;
  return (
    senses.find((sense) => sameMeaning(definition, sense)) ??
    senses.find((sense) => nearMeaning(bank, definition, sense)) ??
    senses[0] ??
    ''
  );
}

const kindOf = ({ part }: Piece): string => bank.parts.get(part ?? '')?.kind ?? 'base';

function framesOf(piece: Piece, sense: string): Frames {
  const rows = kindOf(piece) === 'suffix' ? TRAILING : LEADING;
  return rows.find(([senses]) => senses.test(sense))?.[1](sense) ?? {};
}

/** "carry across", "full of care", or else "air + ball". Nothing where a suffix would be left dangling. */
export function literalReading(sum: Piece[], definition: string): string | undefined {
  const written = WRITTEN_READINGS.get(spell(sum));
  if (written) return written;
  const pieces = fallingPieces(sum);
  const core = pieces.filter((piece) => kindOf(piece) !== 'suffix').at(-1);
  const coreSense = core ? senseOf(core, definition) : '';
  const isBase = core !== undefined && meaningOf(core) === undefined;
  const isVerbRoot = !isBase && classOf(coreSense) === 'verb';
  const senseFor = (piece: Piece): string => senseOf(piece, definition, isVerbRoot && piece !== core);
  const hasSuffix = pieces.some((piece) => kindOf(piece) === 'suffix');
  const asSum = hasSuffix ? undefined : pieces.map(senseFor).join(' + ');
  if (!core) return asSum;

  const others = pieces.filter((piece) => piece !== core);
  // "Not" goes on last: "cannot be seen".
  const isDenied = others.length > 1 && others.some((piece) => senseFor(piece) === 'not');
  let phrase: Phrase = { text: coreSense, is: isBase ? undefined : classOf(coreSense) };
  for (const piece of others.filter((other) => !isDenied || senseFor(other) !== 'not')) {
    const frames = framesOf(piece, senseFor(piece));
    const isBareBase = isBase && phrase.text === coreSense;
    const frame = isBareBase ? frameForBase(frames, piece, definition) : phrase.is && frames[phrase.is];
    if (!frame) return asSum;
    phrase = frame(phrase.text);
  }
  if (!isDenied) return phrase.text;
  return phrase.text.startsWith('can be') ? phrase.text.replace('can', 'cannot') : asSum;
}

/** The bank does not know a plain base's class, so it is judged by what is added to it, and by the definition. */
function frameForBase(frames: Frames, added: Piece, definition: string): Frames[WordClass] {
  // These go on bases of more than one class, or seldom keep their meaning there.
  if (/^(ist|ian|ize|fy|ate|age|ure|ish|be|en|de|in|ad|com|pro|out|super|uni|arium)$/.test(added.part ?? ''))
    return undefined;
  if (kindOf(added) === 'suffix') return Object.values(frames)[0];
  return definesVerb(definition) ? frames.verb : (frames.noun ?? frames.adjective);
}
