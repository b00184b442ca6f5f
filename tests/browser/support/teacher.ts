import { decodeQR } from 'qr/decode.js';
import { expect } from './test';

export const MESSY_LIST = [
  'Week 7 Roots',
  'Name: __________',
  '1. aud = to listen (audiology, audio-visual)',
  '2. ped',
  '•\tZYX – WOOD – ZYXÉM, ZYXOSE',
  'bio\tlife',
  'Study these for the quiz on Friday!',
].join('\r\n');

export const button = (page, name) => page.getByRole('button', { name, exact: true });

/** A real paste, into whatever has focus. The context needs the clipboard's permissions. */
export async function paste(page, text) {
  await page.bringToFront();
  await page.evaluate((copied) => navigator.clipboard.writeText(copied), text);
  await page.keyboard.press('ControlOrMeta+V');
}

export async function openDesk(page) {
  await page.goto('#/teacher');
  await expect(page.getByLabel('Paste your list')).toBeVisible();
}

/** Brings an assignment to the desk by its code, and waits on its Hand out page. */
export async function shelve(page, code) {
  await openDesk(page);
  await page.getByLabel('Paste your list').fill(code);
  await button(page, 'Read this list').click();
  await expect(page.getByLabel('Assignment link')).toBeVisible();
}

export async function makeLink(page) {
  await button(page, 'Make the link').click();
  return page.getByLabel('Assignment link').inputValue();
}

/** Answers Hand out's question: "A link", "The LMS", "A file" or "Paper". */
export const chooseWay = (page, name) => page.getByRole('radio', { name, exact: true }).check();

/** Reads a QR code from a screenshot, as a camera would from a projector. */
export async function scan(image) {
  const shot = await image.screenshot();
  const { grays, width, height } = await image.evaluate(async (_element, base64) => {
    const bitmap = await createImageBitmap(new Blob([Uint8Array.from(atob(base64), (c) => c.charCodeAt(0))]));
    const context = new OffscreenCanvas(bitmap.width, bitmap.height).getContext('2d');
    context.drawImage(bitmap, 0, 0);
    const reds = context.getImageData(0, 0, bitmap.width, bitmap.height).data.filter((_, at) => at % 4 === 0);
    return {
      grays: Array.from(reds, (red) => String.fromCharCode(red)).join(''),
      width: bitmap.width,
      height: bitmap.height,
    };
  }, shot.toString('base64'));
  const pixels = new Uint8ClampedArray(grays.length * 4).map((_, at) => grays.charCodeAt(at >> 2));
  return decodeQR({ data: pixels, width, height });
}

export async function downloadOf(page, name) {
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, name).click()]);
  return download;
}
