import { strToU8, zipSync } from 'fflate';
import config from '../../playwright.config';
import { CONDITIONS, fakeCamera, picture, writeFilm } from './support/camera';
import { codeBy, openBook } from './support/scan';
import { button } from './support/teacher';
import { expect, expectAccessible, test } from './support/test';

const FILM = 'test-results/class.y4m';
const NAMES = ['Noor Abbasi', 'Maya Chen', 'José Núñez', 'Maya Patel', 'Theo Tran', 'Wren Whitlock'];
const CLIPBOARD = ['clipboard-read', 'clipboard-write'];
const gradeOf = (page, name) => page.getByRole('row', { name }).getByRole('cell').last();

test.use({ ...fakeCamera(config.use.launchOptions, FILM), permissions: [...CLIPBOARD, 'camera'] });
test.describe.configure({ mode: 'default' });

test('students walk past the camera with tilted, blurred, small and glaring codes, and she presses nothing', async ({
  page,
}) => {
  const held = ['Noor Abbasi', 'maya chen', 'Jose Nunez', 'Tiger', 'Theo Tran'];
  const pictures = Object.values(CONDITIONS).flatMap((condition, place) =>
    [1, 2, 3].map((shake) => picture(codeBy(held[place]), { ...condition, shake })),
  );
  writeFilm(FILM, [picture('https://example.org/lunch'), ...pictures], 10);
  await page.addInitScript(() => {
    const { mediaDevices } = navigator;
    const open = mediaDevices.getUserMedia.bind(mediaDevices);
    window.streams = [];
    mediaDevices.getUserMedia = (wanted) => open(wanted).then((one) => (window.streams.push(one), one));
  });
  const cameras = () => page.evaluate(() => window.streams.map(({ active }) => active));
  await openBook(page, NAMES);
  expect(await cameras()).toEqual([]);

  await button(page, 'Scan').click();
  const dialog = page.getByRole('dialog', { name: 'Scan codes' });
  const left = dialog.getByRole('list', { name: 'Not turned in' }).getByRole('listitem');
  await expect(left).toHaveText(['Maya Patel', 'Wren Whitlock']);
  await dialog.getByLabel('Whose is the code of Tiger?').selectOption('Maya Patel');
  await expect(left).toHaveText(['Wren Whitlock']);
  await expectAccessible(page);
  await button(page, 'Done').click();
  await expect.poll(cameras).toEqual([false]);
  for (const name of NAMES.slice(0, 5)) await expect(gradeOf(page, name)).toHaveText('75');
});

test('a blocked camera is named, and the zips of Canvas and Google give each code its name', async ({
  page,
  context,
}) => {
  writeFilm(FILM, [picture('nothing')], 1);
  await context.clearPermissions();
  await context.grantPermissions(CLIPBOARD);
  await openBook(page, NAMES);
  await button(page, 'Scan').click();
  await expect(page.getByText('The camera is blocked.')).toBeVisible();
  await button(page, 'Done').click();

  const open = (name, files) => {
    const zip = zipSync(Object.fromEntries(files.map(([path, text]) => [path, strToU8(text)])));
    return page
      .locator('[type=file]')
      .setInputFiles({ name, mimeType: 'application/zip', buffer: Buffer.from(zip) });
  };
  const entry = (name, body) =>
    `<html><head><title>Roots: week 1: ${name}</title></head><body><h1>Roots: week 1: ${name}</h1><div><p>${body}</p></div></body></html>`;
  await open('submissions.zip', [
    ['nunezjose_412_text.html', entry('José Núñez', `hi<br><span>${codeBy('Pepe')}</span>&nbsp;`)],
    ['chenmaya_LATE_77_text.html', entry('Maya Chen', codeBy('Maya'))],
    ['trantheo_9_text.html', entry('Theo Tran', 'I forgot')],
  ]);
  await expect(gradeOf(page, 'José Núñez')).toHaveText('75');
  await expect(gradeOf(page, 'Maya Chen')).toHaveText('75');

  const sheet = `"Timestamp","Your name","Code"\n"2027/01/02 9:14:05 AM EST","Wren Whitlock","${codeBy('Bird')}"`;
  await page.goto('#/teacher');
  await expect(page.getByLabel('Paste your list')).toBeVisible();
  await open('Codes.csv.zip', [['Codes.csv', sheet]]);
  await expect(gradeOf(page, 'Wren Whitlock')).toBeVisible();
  await expect(page.getByRole('row', { name: 'Wren Whitlock' })).toContainText('75');
  await open('photos.zip', [['cat.txt', 'meow']]);
  await expect(page.getByRole('alert')).toContainText('neither a form’s responses nor Canvas’s');
});
