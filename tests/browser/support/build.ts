import { buildLayout, laneUnder, SHOWN_TICKS } from '../../../src/games/rain/build/rules/shower';
import { centerAt } from '../../../src/games/rain/rules/geometry';
import { dropsWait } from '../../../src/games/rain/rules/tuning';
import { wholeOf } from '../../../src/words/bank/sums';
import { ticksToSteer } from '../../bots/build-plan';
import { expect, peek, pump } from './test';

// All of these need frames taken over. 'touch' needs `hasTouch: true`.

export function press(page, how, name) {
  const button = page.getByRole('button', { name, exact: true });
  if (how === 'keys')
    return expect(button)
      .toBeFocused()
      .then(() => page.keyboard.press('Enter'));
  return how === 'touch' ? button.tap() : button.click();
}

async function choose(page, how, state, drop) {
  await pump(page, (SHOWN_TICKS + 15) / 60, 4);
  const name = wholeOf(drop.piece);
  if (how !== 'keys') return press(page, how, name);
  const toItsLeft = state.shower.drops.filter(({ column, isDown }) => column < drop.column && !isDown);
  for (const key of ['ArrowLeft', 'ArrowLeft', ...toItsLeft.map(() => 'ArrowRight')])
    await page.keyboard.press(key);
  await press(page, how, name);
}

async function steer(page, how, state, drop) {
  if (how === 'keys') {
    const { way, ticks } = ticksToSteer(state, drop);
    const key = way < 0 ? 'ArrowLeft' : 'ArrowRight';
    if (ticks === 0) return;
    await page.keyboard.down(key);
    // Few frames are quick, and the last ticks go singly, to stop on the spot.
    await pump(page, Math.floor(ticks / 10) / 6, 6);
    await pump(page, (ticks % 10) / 60);
    return page.keyboard.up(key);
  }
  const layout = buildLayout(state.field);
  const point = [
    centerAt(layout, layout.bucketWidth, laneUnder(state, drop)),
    page.viewportSize().height - 20,
  ];
  await (how === 'touch' ? page.touchscreen.tap(...point) : page.mouse.click(...point));
}

/** Catches the next drop that `wants` picks, and plays on until there is something else to do. */
export async function catchPiece(page, how, wants = (drop) => drop.isRight) {
  await pump(page, 2 / 60);
  const state = await peek(page);
  const drop = state.shower.drops.find((one) => !one.isDown && wants(one));
  await (dropsWait(state.pace) ? choose(page, how, state, drop) : steer(page, how, state, drop));
  await page.evaluate(async ({ placed, slips, index, puzzles }) => {
    const look = () =>
      [...document.querySelectorAll('canvas')].map((canvas) => canvas.peek?.()).find(Boolean);
    const isWaiting = (now) =>
      (now.placed === placed && now.slips === slips) || now.placed === puzzles[index].choices.length;
    for (let frame = 0; frame < 200 && look().stage === 'building' && isWaiting(look()); frame++) {
      await window.pump(1 / 4, 4);
    }
  }, state);
}

export async function buildWord(page, how) {
  await expect(page.getByRole('button', { name: 'Pause' })).toBeVisible();
  while ((await peek(page)).stage === 'building') await catchPiece(page, how);
}

/** Lets a built word go by itself or, in Untimed, presses Next. */
export async function leaveWord(page, how) {
  const { pace, holdTicks } = await peek(page);
  if (dropsWait(pace)) await press(page, how, 'Next');
  await pump(page, dropsWait(pace) ? 0.5 : Math.ceil(holdTicks / 15 + 1) / 4, 4);
}

/** From the start screen or a pause until Build is left, or offers more words on a replay. */
export async function playBuild(page, how) {
  const start = page.getByRole('button', { name: /^(Start building|Resume)$/ });
  await press(page, how, await start.innerText());
  const { index, puzzles } = await peek(page);
  for (let built = index; built < puzzles.length; built++) {
    await buildWord(page, how);
    await leaveWord(page, how);
  }
  await expect(page.locator('.build-reveal')).toHaveCount(0);
}
