import { expect, test } from 'vitest';
import { isKnown } from '../../src/learning/figures';
import { nextFloat, nextInt, seedRandom } from '../../src/core/random';
import { dealLevel } from '../../src/games/rain/rules/deal-level';
import { partsOf, partsToCatch, partsToReview } from '../../src/learning/next';
import { byPart } from '../../src/learning/answers';
import { FULL_BUCKET } from '../../src/games/rain/rules/tuning';
import { bank } from '../../src/words/bank/bank';
import { checkOf } from '../../src/words/questions/check';
import { DAY } from '../../src/learning/stars/history';
import { standingsOf } from '../../src/learning/stars/standings';

const COURSE = bank.units.flatMap((unit) => unit.parts);
const runsOf = (word) => Array.from(word.slice(1), (_, at) => word.slice(at, at + 2));

/** Knows nothing: catches until a word is right, then follows what the right words share. Guesses at questions. */
function letterFollower(random) {
  return {
    catcher() {
      let shared;
      return ({ word, isRight }) => {
        const catches = !shared || shared.some((run) => word.includes(run));
        if (catches && isRight) shared = (shared ?? runsOf(word)).filter((run) => word.includes(run));
        else if (catches && shared?.some((run) => !word.includes(run)))
          shared = shared.filter((run) => !word.includes(run));
        return catches;
      };
    },
    isRight: ({ answer }) => nextInt(random, 0, 3) === answer,
  };
}

/** Knows each part, and slips on 5% of drops and of answers. */
function knower(random) {
  const slips = () => nextFloat(random) < 0.05;
  return { catcher: () => (drop) => drop.isRight !== slips(), isRight: () => !slips() };
}

const dealt = new Map();
const once = (key, deal) => dealt.get(key) ?? dealt.set(key, deal()).get(key);

function journeyOf(bot) {
  const history = { levels: [], checks: [], met: [], mastered: [] };
  return {
    history,
    on: (day) => standingsOf(history, day),
    rain(part, day) {
      const catches = bot.catcher();
      const level = {
        version: 2,
        date: day * DAY,
        day,
        partId: part.id,
        right: 0,
        wrong: 0,
        missed: 0,
        fooledBy: [],
      };
      let water = 0;
      for (const drop of once(part, () => dealLevel(bank, part, 1, 'bot'))) {
        if (water === FULL_BUCKET) break;
        if (!catches(drop)) level.missed += Number(drop.isRight);
        else {
          level[drop.isRight ? 'right' : 'wrong']++;
          water = Math.max(0, water + (drop.isRight ? 1 : -1));
        }
      }
      history.levels.push({ ...level, isWon: water === FULL_BUCKET });
    },
    check(parts, day) {
      const questions = once(parts.map(({ id }) => id).join(), () => checkOf(parts, 'bot'));
      const given = questions.map((question) => ({ part: question.part, isRight: bot.isRight(question) }));
      history.checks.push({ version: 1, day, answers: byPart(given, ({ isRight }) => isRight) });
      return Object.values(byPart(given, (answer) => answer));
    },
  };
}

/** A unit a day, and then one review of all that is due. Each figure is a share of the course, over five children. */
function figuresOf(makeBot) {
  const [stars, known] = [[], []];
  for (const seed of [1, 2, 3, 4, 5]) {
    const journey = journeyOf(makeBot(seedRandom(seed)));
    for (const unit of bank.units) {
      const parts = partsOf(bank, unit.parts);
      for (const part of parts) journey.rain(part, unit.number);
      known.push(...journey.check(parts, unit.number).map(isKnown));
    }
    const day = bank.units.length + 7;
    expect([...journey.on(day).values()].filter(({ isDue }) => isDue)).toHaveLength(COURSE.length);
    for (const unit of bank.units) journey.check(partsOf(bank, unit.parts), day);
    stars.push(...[...journey.on(day).values()].map((standing) => standing.stars));
  }
  const [one, two, three] = [1, 2, 3].map(
    (least) => stars.filter((count) => count >= least).length / stars.length,
  );
  return { one, two, three, unknown: known.filter((is) => !is).length / known.length };
}

test('following letters fills buckets, and earns little else', () => {
  const { one, two, three, unknown } = figuresOf(letterFollower);
  expect(one).toBeGreaterThan(0.5);
  expect(two).toBeLessThan(0.15);
  expect(three).toBeLessThan(0.02);
  expect(unknown).toBeGreaterThanOrEqual(0.8);
});

test('a child who knows each part gets her stars, slips and all', () => {
  const { two, three } = figuresOf(knower);
  expect(two).toBeGreaterThanOrEqual(0.85);
  expect(three).toBeGreaterThanOrEqual(0.7);
});

test('over a month of reviews, parts that she does not know come back twice as often', () => {
  const random = seedRandom(1);
  const parts = partsOf(bank, COURSE.slice(0, 16));
  const weak = parts.filter((_, index) => index % 4 === 0).map(({ id }) => id);
  const [knows, guesses] = [knower(random), letterFollower(random)];
  const journey = journeyOf({
    ...knows,
    isRight: (asked) => (weak.includes(asked.part) ? guesses : knows).isRight(asked),
  });
  journey.check(parts, 0);
  for (let day = 1; day <= 30; day++) {
    const reviewed = partsOf(bank, partsToReview(journey.on(day)));
    for (const part of partsToCatch(reviewed, journey.on(day))) journey.rain(part, day);
    if (reviewed.length > 0) journey.check(reviewed, day);
  }
  const checked = journey.history.checks.slice(1).flatMap(({ answers }) => Object.keys(answers));
  const ofWeak = checked.filter((id) => weak.includes(id)).length;
  expect(ofWeak / weak.length).toBeGreaterThanOrEqual(
    (2 * (checked.length - ofWeak)) / (parts.length - weak.length),
  );
});
