import { docx, paragraph, sheetData, xlsx } from '../unit/lists/office';
import { button, openDesk, paste } from './support/teacher';
import { expect, expectAccessible, test } from './support/test';

test.use({ permissions: ['clipboard-read', 'clipboard-write'], serviceWorkers: 'allow' });

const partNames = (page) => page.getByRole('heading', { level: 3 });
const openFile = (page, name, bytes) =>
  page
    .locator('[type=file]')
    .setInputFiles({ name, mimeType: 'application/zip', buffer: Buffer.from(bytes) });

test('a copied table stays a table, and one choice corrects its columns', async ({ page }) => {
  await openDesk(page);
  const rows = [
    ['Root', 'Meaning', 'In Spanish', 'Example word'],
    ['tele', 'far', 'lejos', 'telescope'],
    ['port', 'carry', 'llevar', 'portable'],
  ];
  const html = `<table>${rows.map((cells) => `<tr><td><p>${cells.join('</p><td><p>')}</p>`).join('')}</table>`;
  await page.evaluate((copied) => {
    const blobs = {
      'text/html': new Blob([copied], { type: 'text/html' }),
      'text/plain': new Blob(['aud'], { type: 'text/plain' }),
    };
    return navigator.clipboard.write([new ClipboardItem(blobs)]);
  }, html);
  await page.keyboard.press('ControlOrMeta+V');
  const meanings = page.locator('.desk-part-name p');
  await expect(meanings).toHaveText(['far', 'carry']);
  await expect(page.locator('.desk-doubt')).toHaveCount(0);
  await page.getByText('Say which column is which').click();
  await page.getByLabel('In Spanish').selectOption('Meaning');
  await expect(meanings).toHaveText(['lejos', 'llevar']);
  await expectAccessible(page);
});

test('her lines stand beside their reading, and doubt stays until she answers it', async ({ page }) => {
  await openDesk(page);
  await paste(
    page,
    'Week 4\naud = hear (audio)\nbio = life terr\ngeo = <i earth\nDo not forget our old friend tele, far!',
  );
  await expect(page.getByText('This list may be misread')).toBeVisible();
  await page.reload();
  const source = page.locator('.desk-source').first();
  await expect(source).toHaveText('Week 4 aud = hear (audio)');
  await expect(source.locator('mark')).toHaveText(['aud', 'hear', 'audio']);
  await expect(page.getByText('1 part ready')).toBeVisible();
  await expectAccessible(page);
  await button(page, '3 to check').click();
  await expect(button(page, 'I have checked it')).toBeFocused();
  await page.keyboard.press('Enter');
  await button(page, 'Accept all').click();
  await expect(page.locator('.desk-doubt')).toHaveCount(0);
  await expect(page.getByText('3 parts ready')).toBeVisible();
  await paste(page, 'aud = hear\nbio = life\ngeo = earth');
  await expect(page.locator('.desk-part-name p')).toHaveText(['hear', 'life', 'earth']);
});

test('Word, Excel and text files are read offline, and a year’s workbook gives one week @long', async ({
  page,
  context,
}) => {
  await openDesk(page);
  await page.evaluate(() => navigator.serviceWorker.ready);
  await context.setOffline(true);
  await page.reload();
  const book = xlsx({
    Roster: sheetData([
      ['Ava', 'red'],
      ['Max', 'blue'],
    ]),
    'Week 1': sheetData([
      ['aud', 'hear'],
      ['bio', 'life'],
    ]),
    'Week 2': sheetData([
      ['port', 'carry'],
      ['aud', 'hear'],
    ]),
  });
  await openFile(page, 'year.xlsx', book);
  await expect(partNames(page)).toHaveCount(3);
  await button(page, 'Clear all').click();
  await page.getByLabel('Week 2').check();
  await expect(partNames(page)).toHaveText(['aud', 'port']);
  await expectAccessible(page);
  await openFile(page, 'more.docx', docx(paragraph('geo = earth')));
  await expect(partNames(page)).toHaveText(['aud', 'port', 'geo']);
  await openFile(page, 'last.txt', Buffer.from('vis \x96 see', 'latin1'));
  await expect(partNames(page)).toHaveText(['aud', 'port', 'geo', 'vis']);
  await page.getByLabel('Week 1').check();
  await expect(partNames(page)).toHaveText(['aud', 'bio', 'port', 'geo', 'vis']);
});

test('a new paste stops the one before', async ({ page }) => {
  await openDesk(page);
  await page.evaluate(() => {
    for (const text of ['port = carry\n'.repeat(100_000), 'aud = hear']) {
      const clipboardData = new DataTransfer();
      clipboardData.setData('text/plain', text);
      document.body.dispatchEvent(
        new ClipboardEvent('paste', { clipboardData, bubbles: true, cancelable: true }),
      );
    }
  });
  await expect(page.getByText('was stopped before it was all read')).toBeVisible();
  await expect(partNames(page)).toHaveText(['aud']);
});
