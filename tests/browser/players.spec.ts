import { readFileSync } from 'node:fs';
import { loseCards, startCards } from './support/cards';
import {
  BACKUP_FIXTURE,
  button,
  cabinet,
  importBackup,
  openMenu,
  playCards,
  storageNotice,
  storedRows,
  takeCard,
  QUICK_TO_DRAW,
} from './support/records';
import { expect, expectAccessible, holdNextTap, takeOverFrames, test } from './support/test';

const playerButton = (page) => page.getByRole('button', { name: 'Player:' });

async function nameAs(page, name) {
  await page.getByLabel('Nickname').fill(name);
  await page.keyboard.press('Enter');
}

test.use(QUICK_TO_DRAW);

test('a guest plays at once, takes a name later and keeps the score', async ({ page }) => {
  await takeOverFrames(page);
  const points = await playCards(page);
  await openMenu(page);
  await playerButton(page).click();
  await button(page, 'Take a nickname').click();
  await expect(page.getByLabel('Nickname')).toBeFocused();
  // Its styles come with it, though no other page has been opened.
  await expect(page.locator('.player-form .choice div')).toHaveCSS('display', 'grid');
  await nameAs(page, ' \u200b ');
  await expect(page.getByRole('alert')).toHaveText('Type a nickname.');
  await nameAs(page, 'x'.repeat(21));
  await expect(page.getByRole('alert')).toContainText('at most 20');
  await expectAccessible(page);
  await page.getByLabel('🐙').check();
  await nameAs(page, '  <i>Zoë</i>   小明 ');
  await expect(playerButton(page)).toBeFocused();
  await page.reload();
  await expect(cabinet(page, 'Card Rush')).toContainText(`Best: ${points} points`);
  await page.goto('#/results/cards');
  await expect(page.getByRole('row').nth(1)).toContainText(`🐙<i>Zoë</i> 小明${points} points`);
});

test('switching takes two taps, and brings that player’s scores and settings to this tab alone', async ({
  page,
  context,
}) => {
  await importBackup(page);
  await openMenu(page);
  const other = await context.newPage();
  await openMenu(other);
  await playerButton(page).click();
  await expect(button(page, 'Fox')).toBeFocused();
  await expectAccessible(page);
  await button(page, 'بومة').click();
  await expect(cabinet(page, 'Card Rush')).toContainText('4,210 points');
  await expect(button(page, 'Mute')).toHaveAttribute('aria-pressed', 'true');
  await expect(playerButton(other)).toContainText('Fox');
  await Promise.all([page.reload(), other.reload()]);
  await expect(playerButton(page)).toContainText('بومة');
  await expect(cabinet(other, 'Card Rush')).toContainText('1,800 points');
  await expect(playerButton(other)).toContainText('Fox');

  await playerButton(page).click();
  await button(page, 'New player').click();
  await page.getByLabel('🦊').check();
  await nameAs(page, 'fox');
  await expect(page.getByRole('alert')).toContainText('Another player');
  await nameAs(page, 'Newt');
  await expect(cabinet(page, 'Card Rush')).toContainText('Press to play');
  await expect(button(page, 'Mute')).toHaveAttribute('aria-pressed', 'false');
});

test('a player can be renamed, and is deleted only after a confirmation', async ({ page }) => {
  await importBackup(page);
  await playerButton(page).click();
  await button(page, 'Edit بومة').click();
  await nameAs(page, 'Owl');
  await button(page, 'Edit Owl').click();
  await button(page, 'Delete player').click();
  await expect(button(page, 'Keep')).toBeFocused();
  await expectAccessible(page);
  await page.keyboard.press('Enter');

  await button(page, 'Edit Fox').click();
  await button(page, 'Delete player').click();
  await button(page, 'Delete').click();
  await expect(page.getByRole('dialog').getByRole('listitem')).toHaveText([/Bee/, /Owl/]);
  await page.keyboard.press('Escape');
  await expect(playerButton(page)).toBeFocused();
  for (const store of ['players', 'results', 'saves', 'entries', 'totals']) {
    expect(JSON.stringify(await storedRows(page, store)), store).not.toContain('p-fox');
  }
  expect(await storedRows(page, 'results')).toHaveLength(4);
});

test('the second tap of a double tap answers no dialog', async ({ page }) => {
  await importBackup(page);
  await playerButton(page).click();
  await button(page, 'Edit Fox').click();
  await holdNextTap(page);
  const { x, y } = await button(page, 'Delete player').boundingBox();
  await page.evaluate(() =>
    addEventListener('click', ({ target }) => (window.pressed = target.textContent), true),
  );
  await page.mouse.click(x + 9, y + 9);
  // Wherever the first tap falls, Delete comes up under it.
  await button(page, 'Delete').evaluate(({ style }) => Object.assign(style, { position: 'fixed', inset: 0 }));
  await page.mouse.click(x + 9, y + 9);
  expect(await page.evaluate(() => window.pressed)).not.toBe('Delete');
  await expect(button(page, 'Keep')).toBeFocused();

  await page.mouse.click(x + 99, y + 99);
  await expect(page.getByRole('dialog').getByRole('listitem')).toHaveCount(2);
});

test('in a whole class, the list opens at the current player', async ({ page }) => {
  const backup = JSON.parse(readFileSync(BACKUP_FIXTURE, 'utf8'));
  for (let n = 0; n < 30; n++) backup.players.push({ id: `${n}`, name: `Ant ${n}`, picture: '🐸', date: 0 });
  await importBackup(page, Buffer.from(JSON.stringify(backup)));
  await playerButton(page).click();
  await expect(button(page, 'Fox')).toBeFocused();
  await expect(button(page, 'Fox')).toBeInViewport({ ratio: 0.9 });
});

test('text size set in one tab and sound in another both hold', async ({ page, context }) => {
  // As with a frozen tab, no news gets through.
  await context.addInitScript(() => (BroadcastChannel.prototype.postMessage = () => undefined));
  const other = await context.newPage();
  await openMenu(other);
  await page.goto('#/settings');
  await page.getByLabel('Largest').check();
  await button(other, 'Mute').click();
  await expect
    .poll(() => storedRows(page, 'saves'))
    .toContainEqual(expect.objectContaining({ data: expect.objectContaining({ muted: true }) }));
  await page.reload();
  await expect(page.getByLabel('Largest')).toBeChecked();
  await expect(page.getByRole('switch', { name: 'Sound' })).not.toBeChecked();
});

test('a game that ends after its player was deleted in another tab leaves no ghost', async ({
  page,
  context,
}) => {
  await takeOverFrames(context);
  await importBackup(page);
  const game = await context.newPage();
  await startCards(game);
  await takeCard(game);
  await playerButton(page).click();
  for (const name of ['Edit Fox', 'Delete player', 'Delete']) await button(page, name).click();
  await expect(storageNotice(game)).toContainText('This player was deleted');
  await loseCards(game);
  await expect(game.getByText('Not saved on this device')).toBeVisible();
  expect(await storedRows(page, 'players')).toHaveLength(2);
  expect(await storedRows(page, 'results')).toHaveLength(4);
  await openMenu(game);
  await expect(playerButton(game)).toContainText('Bee');
  await expect(storageNotice(game)).toBeEmpty();
});

/** The words of players' names that are split over lines or cut short. */
function brokenWords(page) {
  return page.locator('.content .player-tag bdi, dialog bdi').evaluateAll((names) =>
    names.flatMap((name) =>
      [...name.textContent.matchAll(/\S+/g)].flatMap(({ 0: word, index }) => {
        const range = new Range();
        range.setStart(name.firstChild, index);
        range.setEnd(name.firstChild, index + word.length);
        return range.getClientRects().length > 1 || name.scrollWidth > name.clientWidth ? word : [];
      }),
    ),
  );
}

test('names stay whole on the narrowest screen with the largest text', async ({ page }) => {
  const backup = JSON.parse(readFileSync(BACKUP_FIXTURE, 'utf8'));
  ['Christopher', 'Alexandria Rose', 'Muhammad'].forEach(
    (name, index) => (backup.players[index].name = name),
  );
  await page.setViewportSize({ width: 320, height: 568 });
  await importBackup(page, Buffer.from(JSON.stringify(backup)));
  await page.getByLabel('Largest').check();
  await playerButton(page).click();
  await button(page, 'Edit Muhammad').waitFor();
  expect(await brokenWords(page)).toEqual([]);
  await page.goto('#/results');
  await page.getByRole('row').nth(1).waitFor();
  expect(await brokenWords(page)).toEqual([]);
  expect(await page.getByRole('main').evaluate((main) => main.scrollWidth)).toBe(320);
});
