import { centerAt, layoutOf } from '../../../src/games/rain/rules/geometry';
import { levelRules, nextDrop, ticksToRim } from '../../../src/games/rain/rules/level';
import { CATCH_TICKS } from '../../../src/games/rain/rules/tuning';
import { laneFor, wayTo } from '../../bots/rain-plan';
import { expect, pump, takeOverFrames } from './test';

const named = (page, name) => page.getByRole('button', { name, exact: true });

/** Call before `goto`: frames come only from `pump`, and games are dealt from ARCADE_SEED, or else from 1. */
export async function takeOverRain(pageOrContext) {
  await takeOverFrames(pageOrContext);
  await pageOrContext.addInitScript(
    (first) => {
      const fill = crypto.getRandomValues.bind(crypto);
      let seed = first;
      /** The level of Rain, or the wave of a storm, that is in play. */
      window.falling = () => {
        const state = [...document.querySelectorAll('canvas')].map((canvas) => canvas.peek?.()).find(Boolean);
        if (state.waves) return state.finished.length < state.waves.length ? state.play : undefined;
        return state.stage.name === 'playing' ? state.stage.play : undefined;
      };
      // A seed is one number. Ids are longer, and stay random.
      crypto.getRandomValues = (values) => (values.length === 1 ? values.fill(seed++) : fill(values));
    },
    Number(process.env.ARCADE_SEED ?? 1),
  );
}

// All of these need frames taken over.

export async function makeItRain(page) {
  await page.getByRole('button', { name: 'Make It Rain' }).click();
  await expect(page.getByRole('button', { name: 'Pause' })).toBeVisible();
  await pump(page, 2 / 60);
}

/** Holds a real arrow key for as long as the rules say that the trip takes. */
export async function steerByKeys(page, play, lane) {
  const way = wayTo(play, lane);
  if (way === 0) return;
  const trial = { ...structuredClone(play), holdTicks: 999 };
  levelRules.step(trial, [{ type: 'steer', way }]);
  while (wayTo(trial, lane) === way) levelRules.step(trial, []);
  const key = way < 0 ? 'ArrowLeft' : 'ArrowRight';
  await page.keyboard.down(key);
  await pump(page, (trial.tick - play.tick) / 60);
  await page.keyboard.up(key);
}

/** The point of the page, low on the field, that calls the bucket to `lane`. */
export function pointFor(page, play, lane) {
  const layout = layoutOf(play.field);
  return { x: centerAt(layout, layout.bucketWidth, lane), y: page.viewportSize().height - 20 };
}

async function steerByMouse(page, play, lane) {
  const { x, y } = pointFor(page, play, lane);
  await page.mouse.click(x, y);
}

/** Plays until the level ends or `until(play)`, catching the drops that `wants` picks. */
export async function playDrops(
  page,
  { steer = steerByMouse, wants = (drop) => drop.isRight, until = (_play) => false } = {},
) {
  for (;;) {
    const play = await page.evaluate(() => window.falling());
    if (!play || until(play)) return;
    const drop = nextDrop(play);
    if (drop) await steer(page, play, laneFor(play, drop, wants(drop)));
    const landsAt = play.tick + play.holdTicks + ticksToRim(play, play.caught.length);
    await page.evaluate(
      async ([landed, lastTick]) => {
        while (window.falling()?.caught.length === landed) {
          const hz = lastTick - window.falling().tick > 30 ? 4 : 20;
          await window.pump(1 / hz, hz);
        }
      },
      [play.caught.length, landsAt + CATCH_TICKS],
    );
  }
}

/** Answers the drops of an Untimed level with real keys, each once it has shown for long enough. */
export async function answerDrops(page, wants = (drop) => drop.isRight) {
  await page.getByRole('button', { name: 'Let it fall' }).waitFor();
  const play = await page.evaluate(() => window.falling());
  // The first frame after a pause takes no time.
  await pump(page, 0.75 + play.holdTicks / 60, 4);
  for (const key of keysFor(play, wants)) {
    await page.keyboard.press(key);
    await pump(page, 0.5, 4);
  }
}

function* keysFor(play, wants) {
  const trial = structuredClone(play);
  while (nextDrop(trial) && !levelRules.isOver(trial)) {
    const catches = wants(nextDrop(trial));
    while (levelRules.step(trial, [{ type: 'choose', catches }]).length === 0);
    yield catches ? 'ArrowLeft' : 'ArrowRight';
  }
}

/** Plays a level, or a whole storm, to its end. Untimed is answered inside the page, which is quicker. */
export async function playOut(page, manner = {}) {
  if ((await page.evaluate(() => window.falling().pace)) !== 'untimed') return playDrops(page, manner);
  await page.evaluate(async () => {
    for (let play; (play = window.falling()); await window.pump(0.5, 4)) {
      const key = play.drops[play.caught.length]?.isRight ? 'ArrowLeft' : 'ArrowRight';
      if (play.holdTicks === 0) dispatchEvent(new KeyboardEvent('keydown', { key }));
    }
  });
}

/** From a start screen, a level or its pause, to the next review or the flood. In a unit that is the last level's. */
export async function winLevel(page, manner = {}) {
  const [start, pause] = ['Make It Rain', 'Pause'].map((name) =>
    page.getByRole('button', { name, exact: true }),
  );
  await start.or(pause).waitFor();
  if (await start.count()) await makeItRain(page);
  if (await named(page, 'Resume').count()) await named(page, 'Resume').click();
  do {
    await playOut(page, manner);
    await pump(page, 3.5, 4);
    await page.locator('.rain-review, .rain-flood').or(pause).waitFor();
  } while (await pause.count());
}

const click = (target) => target.click();

/** From its start or a pause, wins every level until Rain's step is left. `press` is given each button that goes on. */
export async function playRainStep(page, press = click, manner = {}) {
  await press(page.getByRole('button', { name: /^(Make It Rain|Resume)$/ }));
  const onward = page.getByRole('button', { name: /^(Next level|Continue)$/ });
  for (let label = ''; label !== 'Continue'; await press(onward)) {
    await named(page, 'Pause').waitFor();
    await winLevel(page, manner);
    label = await onward.innerText();
  }
}

/** From a storm in play, through the flood, to its summary. */
export async function finishStorm(page, manner = {}) {
  await named(page, 'Pause').waitFor();
  await playOut(page, manner);
  await pump(page, 9, 4);
  await named(page, 'Play again').waitFor();
}

/** From its start screen until Storm is left. */
export async function playStorm(page, press = click, manner = {}) {
  await press(named(page, 'Start the Storm'));
  await finishStorm(page, manner);
  await press(named(page, 'Continue'));
}
