// Ways to pass a test without knowing its subject. Each scores the options; the test-taker picks the highest.
const runsOf = (text, length) =>
  new Set(
    (text.toLowerCase().match(/[a-z]+/g) ?? []).flatMap((word) =>
      Array.from({ length: word.length - length + 1 }, (_, at) => word.slice(at, at + length)),
    ),
  );
const wordsOf = (text) => new Set(text.toLowerCase().match(/[a-z]+/g));
const shared = (a, b) => [...a].filter((item) => b.has(item)).length;
const likeness = (a, b) => shared(a, b) / (new Set([...a, ...b]).size || 1);

const likeTheOthers =
  (setOf) =>
  ({ options }) =>
    options.map((option) =>
      options.reduce((sum, other) => sum + (other === option ? 0 : likeness(setOf(option), setOf(other))), 0),
    );
const lengths = ({ options }) => options.map(({ length }) => length);
const farFromTheUsualLength = (question) =>
  lengths(question).map((length, _, all) => Math.abs(length * 4 - all.reduce((a, b) => a + b)));
const opposite = (trick) => (question) => trick(question).map((score) => -score);
const position = (place) => () => [0, 1, 2, 3].map((each) => Number(each === place));
const echo = (setOf) => (question) =>
  question.options.map((option) => shared(setOf(option), setOf(question.prompt)));
const triples = (text) => runsOf(text, 3);

const placeOfTheLetters = ({ subject, options }) => {
  const letters = subject.replace('-', '');
  const places = options.map((option) => (option.startsWith(letters) ? 'start' : option.endsWith(letters)));
  return places.map((place) => -places.filter((other) => other === place).length);
};

export const TRICKS = {
  first: position(0),
  second: position(1),
  third: position(2),
  last: position(3),
  longest: lengths,
  shortest: opposite(lengths),
  'most words': ({ options }) => options.map((option) => option.split(' ').length),
  'odd in length': farFromTheUsualLength,
  'usual in length': opposite(farFromTheUsualLength),
  'echoes a word of the prompt': echo(wordsOf),
  'echoes letters of the prompt': echo(triples),
  'most like the others in words': likeTheOthers(wordsOf),
  'most like the others in letters': likeTheOthers(triples),
  'odd one out in words': opposite(likeTheOthers(wordsOf)),
  'odd in where it has the part’s letters': placeOfTheLetters,
  'odd one out in letters': opposite(likeTheOthers(triples)),
};

/** The share that a trick gets right, guessing among the options that it cannot tell apart. */
export function scoreOf(trick, questions) {
  const right = questions.map((question) => {
    const scores = trick(question);
    const best = scores.map((score) => score > Math.max(...scores) - 1e-9);
    return best[question.answer] ? 1 / best.filter(Boolean).length : 0;
  });
  return right.reduce((a, b) => a + b) / questions.length;
}
