import { DIRECTIONS, stepFrom } from '../../../src/games/dig/rules/grid';
import { KEYS } from './dig';
import { expect, peek, pump, settled } from './test';

/** The cells from the digger on to the True Goal. */
export function wayOn({ size, cells, at, dug }) {
  const way = dug.slice(0, dug.indexOf(at) + 1);
  const behind = way.length;
  while (cells[way.at(-1)] !== 'G') {
    const around = DIRECTIONS.map((direction) => stepFrom(size, way.at(-1), direction));
    way.push(around.find((cell) => /[.G]/.test(cells[cell] ?? '') && !way.includes(cell)));
  }
  return way.slice(behind);
}

/** Digs through neighboring cells by 'keys', 'touch' or 'mouse'. Needs frames taken over. */
export async function digCells(page, cells, how = 'keys') {
  let { size, at } = await peek(page);
  for (const cell of cells) {
    const target = page.locator(`#dig-cell-${cell}`);
    if (how === 'keys')
      await page.keyboard.press(KEYS[DIRECTIONS.find((way) => stepFrom(size, at, way) === cell)]);
    else await (how === 'touch' ? target.tap({ force: true }) : target.click({ force: true }));
    at = cell;
  }
  await pump(page, 0.5, 4);
}

/**
 * With frames taken over: plays the Tunnel step from its first screen, as one who can spell.
 * It digs `most` words, and otherwise ends with Continue ready to press.
 */
export async function playTunnel(page, how = 'keys', most = Infinity) {
  const start = page.getByRole('button', { name: /^(Start digging|Resume)$/ });
  await (how === 'keys' ? start.press('Enter') : how === 'touch' ? start.tap() : start.click());
  await page.getByRole('grid').waitFor();
  const { puzzles, slips } = await peek(page);
  for (let word = slips.length; word <= Math.min(puzzles.length, most); word++) {
    await expect(page.getByText(`${word}/${puzzles.length}`)).toBeVisible();
    await expect(page.locator('.tap-cover')).toHaveCount(0);
    await digCells(page, wayOn(await peek(page)), how);
    await pump(page, 2.5, 4);
  }
  if (most < Infinity) return;
  await page.getByRole('button', { name: 'Continue' }).waitFor();
  await settled(page);
}
