import { readFileSync } from 'node:fs';
import {
  BACKUP_FIXTURE,
  button,
  cabinet,
  importBackup,
  openMenu,
  playCards,
  storedRows,
  QUICK_TO_DRAW,
} from './support/records';
import { expect, expectAccessible, takeOverFrames, test } from './support/test';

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
  await page.reload();
  await expect(playerButton(page)).toContainText('بومة');

  await playerButton(page).click();
  await button(page, 'New player').click();
  await page.getByLabel('🦊').check();
  await nameAs(page, 'fox');
  await expect(page.getByRole('alert')).toContainText('Another player');
  await nameAs(page, 'Newt');
  await expect(cabinet(page, 'Card Rush')).toContainText('Set your first score');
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

test('in a whole class, the list opens at the current player', async ({ page }) => {
  const backup = JSON.parse(readFileSync(BACKUP_FIXTURE, 'utf8'));
  for (let n = 0; n < 30; n++) backup.players.push({ id: `${n}`, name: `Ant ${n}`, picture: '🐸', date: 0 });
  await importBackup(page, Buffer.from(JSON.stringify(backup)));
  await playerButton(page).click();
  await expect(button(page, 'Fox')).toBeFocused();
  await expect(button(page, 'Fox')).toBeInViewport({ ratio: 0.9 });
});
