import { nextFloat, pick, seedRandom } from '../../src/core/random';
import { TICKS_PER_SECOND } from '../../src/core/rules';
import { rules } from '../../src/games/cards/rules/rules';
import { pictureWords } from '../../src/games/cards/rules/picture-words';

const SIGMA = 0.3;
const LONGEST_GAME_TICKS = 20 * 60 * TICKS_PER_SECOND;

export function setupWith(change = {}) {
  return {
    edition: 2,
    seed: 1,
    mode: 'letter',
    untimed: false,
    words: pictureWords.map(({ word }) => word),
    field: { width: 1280, height: 660, textScale: 1 },
    ...change,
  };
}

/** The set-up of a game with a deck of meanings. */
export function meaningsOf({ words, prompts }) {
  return { mode: 'meaning', words, prompts };
}

/** Five keys to a word. The time of the space goes on finding the next card. */
export function typist(wordsPerMinute, wrongShare) {
  const seconds = 60 / (wordsPerMinute * 5);
  return { firstKeySeconds: 2 * seconds, keySeconds: seconds, wrongShare };
}

/**
 * Takes one card at a time, oldest first, each key in a log-normal time about its median.
 * After a wrong key it sits out the lock and then needs its time again. It lets go by the meanings in `unknown`.
 */
export function playGame(setup, { firstKeySeconds, keySeconds = 0, wrongShare, unknown = [] }) {
  const random = seedRandom(`bot ${setup.seed}`);
  const normal = () =>
    Math.sqrt(-2 * Math.log(1 - nextFloat(random))) * Math.cos(2 * Math.PI * nextFloat(random));
  const state = rules.start(setup);
  const log = [];
  let aim;
  while (!state.isOver && state.tick < LONGEST_GAME_TICKS) {
    const actions = [];
    if (aim && !state.cards.includes(aim.card)) aim = undefined;
    const card =
      state.cards.find(({ typed }) => typed > 0) ?? state.cards.find(({ word }) => !unknown.includes(word));
    if (!aim && card && state.lock === 0) {
      const seconds = (card.typed > 0 ? keySeconds : firstKeySeconds) * Math.exp(SIGMA * normal());
      aim = { card, tick: state.tick - 1 + Math.round(seconds * TICKS_PER_SECOND) };
    }
    if (aim && state.tick >= aim.tick) {
      const isWrong = nextFloat(random) < wrongShare;
      actions.push({ key: isWrong ? pick(random, wrongKeys(state)) : aim.card.letters[aim.card.typed] });
      log.push([state.tick, actions[0]]);
      aim = undefined;
    }
    rules.step(state, actions);
  }
  return { state, log };
}

function wrongKeys({ cards, tails }) {
  const wanted = cards.flatMap(({ letters, typed, prompt }) => [
    letters[typed],
    ...(prompt?.answers ?? []).map((answer) => answer[0]),
  ]);
  const harmless = [...wanted, ...tails].join('');
  return [...'abcdefghijklmnopqrstuvwxyz'].filter((key) => !harmless.includes(key));
}

/** The seconds that games with the seeds from 1 to `count` last. */
export function gameLengths(change, player, count) {
  const seconds = Array.from(
    { length: count },
    (_, index) => playGame(setupWith({ ...change, seed: index + 1 }), player).state.tick / TICKS_PER_SECOND,
  ).sort((one, other) => one - other);
  return { median: seconds[Math.floor(count / 2)], longest: seconds.at(-1) };
}
