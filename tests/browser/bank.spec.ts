import { button, makeLink, openDesk } from './support/teacher';
import { expect, expectAccessible, test } from './support/test';

test('a unit is three clicks from a link, and its study sheet has sums and true origins', async ({
  page,
}) => {
  await openDesk(page);
  await button(page, 'Pick from the bank').click();
  await expectAccessible(page);
  await page.getByRole('button', { name: /^Unit 1 / }).click();
  expect(await makeLink(page)).toContain('#/play/');

  await page.getByRole('link', { name: 'Study sheet' }).click();
  const row = page.getByRole('row', { name: /^un- / });
  await expect(row.getByRole('rowheader')).toContainText('Old English');
  await expect(row.locator('.word-sum').first()).toHaveText(/^un, not, \+ \w+/);
  await expect(row.locator('.word-sum b').first()).toHaveAttribute('translate', 'no');
  await expect(page.getByRole('rowheader', { name: /^-ful/ })).toContainText('makes adjectives');
  const cognates = page.locator('.desk-study [lang=es]');
  await expect(cognates).toHaveCount(0);
  await page.getByRole('switch', { name: 'Spanish cognates' }).check();
  await expect(cognates.first()).toBeVisible();
  await expectAccessible(page);
});

test('one switch keeps a part to her own words', async ({ page }) => {
  await openDesk(page);
  await button(page, 'Pick from the bank').click();
  await page.getByRole('radio', { name: 'Suffixes' }).check();
  await page.getByRole('checkbox', { name: '-ful full of' }).check();
  await button(page, 'Done (1 part)').click();
  await button(page, 'Edit -ful').click();
  await page.getByLabel('Add words').fill('woeful artful fitful lawful');
  await page.keyboard.press('Enter');
  await page.getByRole('switch', { name: 'Only my words and spellings' }).check();
  await makeLink(page);
  await page.getByRole('link', { name: 'Study sheet' }).click();
  await expect(page.locator('.desk-study .marked-word')).toHaveText(['woeful', 'artful', 'fitful', 'lawful']);
});
