// The trick of a child who remembers which meanings a check is about, and not whose they are.
const IRREGULAR = {
  bent: 'bend',
  born: 'birth',
  broken: 'break',
  built: 'build',
  dead: 'death',
  feet: 'foot',
  held: 'hold',
  taught: 'teach',
  teeth: 'tooth',
};
/** A wording is heard without these. */
const UNHEARD = new Set(['a', 'an', 'the', 'of', 'to']);
/** These turn up in any phrase, so a wording that has nothing else is no echo. */
const GLUE = new Set(['at', 'being', 'by', 'for', 'from', 'having', 'in', 'like', 'that', 'with']);

const wordsIn = (text) => (text.toLowerCase().match(/[a-z]+/g) ?? []).filter((word) => !UNHEARD.has(word));
const stemOf = (word) =>
  (IRREGULAR[word] ?? word)
    .replace(/(?<=..[^s])s$/, '')
    .replace(/(?<=...)(ing|ed|ly|ness)$|(?<=^[dg]o)(ing|e)$/, '')
    .replace(/(?<=...)e$/, '')
    .replace(/(?<=..)y$/, 'i')
    .replace(/(?<=..)(.)\1$/, '$1');

const wordingsOf = ({ meaning, wordings = [] }) =>
  [meaning, ...wordings]
    .flatMap((wording) => wording.split(/, | or /))
    .map(wordsIn)
    .filter((words) => words.some((word) => !GLUE.has(word)))
    .map((words) => words.map(stemOf));

/** For each option, whether the words that set it apart hold a meaning of one of these parts, in any wording. */
export function echoesOf(options, parts) {
  const wordings = parts.flatMap(wordingsOf);
  const stems = options.map((option) => wordsIn(option).map(stemOf));
  const isFrame = (stem) => stems.every((each) => each.includes(stem));
  return stems.map((own) =>
    wordings.some((wording) => wording.every((stem) => own.includes(stem)) && !wording.every(isFrame)),
  );
}

/** The right option always counts: a child hears a paraphrase that stems miss, and a miss would lower the score. */
export const echoesTheUnit = ({ options, answer, studied }) =>
  echoesOf(options, studied).map((echoes, at) => Number(echoes || at === answer));
