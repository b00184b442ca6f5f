import { readFileSync } from 'node:fs';
import { chromium, devices } from 'playwright/test';
import { serveSite } from './support/site';
import { chooseWay, button, makeLink, openDesk } from './support/teacher';
import { expect, expectAccessible, test } from './support/test';

const manifest = JSON.parse(readFileSync('manifest.webmanifest', 'utf8'));

test("passes Chromium's own check, and opens as an installed app with the server stopped @long", async ({
  launchOptions,
}, testInfo) => {
  const site = await serveSite();
  // An ordinary context is incognito, where nothing installs.
  const context = await chromium.launchPersistentContext(testInfo.outputPath('profile'), {
    ...launchOptions,
    serviceWorkers: 'allow',
  });
  const page = await context.newPage();
  await page.goto(site.url);
  await expect(page.getByText('Ready to play offline')).toBeVisible();
  const cdp = await context.newCDPSession(page);
  expect(await cdp.send('Page.getInstallabilityErrors')).toEqual({ installabilityErrors: [] });
  const { errors, data } = await cdp.send('Page.getAppManifest');
  expect(errors).toEqual([]);
  expect(JSON.parse(data)).toEqual(manifest);

  const app = { manifestId: site.url };
  await cdp.send('PWA.install', { ...app, installUrlOrBundleUrl: site.url });
  await cdp.send('PWA.changeAppUserSettings', { ...app, displayMode: 'standalone' });
  site.stop();
  const [installed] = await Promise.all([context.waitForEvent('page'), cdp.send('PWA.launch', app)]);
  await expect(installed.getByRole('link', { name: 'Card Rush' })).toBeVisible();
  expect(await installed.evaluate(() => matchMedia('(display-mode: standalone)').matches)).toBe(true);
  await context.close();
});

test('every picture decodes at its stated size, and the maskable icon survives any crop @long', async ({
  page,
}) => {
  await page.goto('./');
  const apple = { src: await page.locator('[rel=apple-touch-icon]').getAttribute('href'), sizes: '180x180' };
  const pictures = [...manifest.icons, ...manifest.shortcuts.flatMap(({ icons }) => icons), apple];
  for (const { src, sizes, purpose } of [...pictures, ...(manifest.screenshots ?? [])]) {
    const seen = await page.evaluate(async (address) => {
      const image = Object.assign(new Image(), { src: address });
      await image.decode();
      const { width, height } = image;
      const context = new OffscreenCanvas(width, height).getContext('2d');
      context.drawImage(image, 0, 0);
      const pixels = new Uint32Array(context.getImageData(0, 0, width, height).data.buffer);
      const reach = (at) => Math.hypot((at % width) / width - 0.5, Math.floor(at / width) / height - 0.5);
      return {
        sizes: `${width}x${height}`,
        isOpaque: pixels.every((pixel) => pixel >>> 24 === 255),
        reach: pixels.reduce(
          (most, pixel, at) => (pixel === pixels[0] ? most : Math.max(most, reach(at))),
          0,
        ),
      };
    }, src);
    expect(seen.sizes, src).toBe(sizes);
    if (purpose === 'maskable' || src === apple.src) expect(seen.isOpaque, src).toBe(true);
    if (purpose === 'maskable') expect(seen.reach).toBeLessThan(0.4);
  }
});

test('each shortcut opens its game', async ({ page }) => {
  expect(manifest.shortcuts).toHaveLength(3);
  for (const { name, url } of manifest.shortcuts) {
    await page.goto(url);
    await expect(page).toHaveTitle(new RegExp(name));
  }
});

test('Install shows only while the browser offers it, even if the offer came during a game', async ({
  page,
}) => {
  const install = page.getByRole('button', { name: 'Install' });
  await page.goto('./');
  await expect(page.getByRole('link', { name: 'Card Rush' })).toBeVisible();
  await expect(install).toBeHidden();
  await expect(page.getByText('Add to Home Screen').first()).toBeHidden();
  await page.getByRole('link', { name: 'Card Rush' }).click();
  await page.evaluate(() => {
    const prompt = async () => (window.prompts = (window.prompts ?? 0) + 1);
    dispatchEvent(Object.assign(new Event('beforeinstallprompt'), { prompt }));
  });
  await page.goBack();
  await install.click();
  await expect(install).toBeHidden();
  expect(await page.evaluate(() => window.prompts)).toBe(1);
});

test.describe('on iOS', () => {
  test.use({
    userAgent: devices['iPhone SE'].userAgent,
    viewport: { width: 320, height: 568 },
    hasTouch: true,
  });

  test('the menu gives the Add to Home Screen steps, and Settings explains the silent switch', async ({
    page,
  }) => {
    await page.goto('./');
    await page.getByText('Add to Home Screen', { exact: true }).tap();
    await expect(page.getByRole('listitem')).toContainText([/Share.*⋯/, /View More/]);
    await expectAccessible(page);
    await page.getByRole('link', { name: 'Settings' }).tap();
    await expect(page.getByText('Turn off Silent Mode')).toBeVisible();
  });

  test('the installed app gives no steps, and saves files through the share sheet', async ({ page }) => {
    await page.addInitScript(() => {
      Object.assign(window, { shared: [], refusals: [] });
      Object.assign(navigator, {
        standalone: true,
        canShare: () => true,
        async share({ files: [file] }) {
          if (window.refusals.length) throw new DOMException('', window.refusals.shift());
          window.shared.push(`${file.name} ${(await file.text()).slice(0, 9)}`);
        },
      });
    });
    await page.goto('./');
    await expect(page.getByRole('link', { name: 'Card Rush' })).toBeVisible();
    await expect(page.getByText('Add to Home Screen')).toHaveCount(0);

    await page.goto('#/settings');
    await page.evaluate(() => window.refusals.push('AbortError', 'NotAllowedError'));
    await button(page, 'Export a backup').tap();
    await expect(page.getByText('.json was not saved.')).toBeVisible();
    await button(page, 'Export a backup').tap();
    await button(page, 'Save it').waitFor();
    await expectAccessible(page);
    await button(page, 'Save it').tap();
    await expect(page.getByText('.json went to the place you chose.')).toBeVisible();

    await openDesk(page);
    await page.getByLabel('Paste your list').fill('port = carry');
    for (const key of 'AXV') await page.keyboard.press(`ControlOrMeta+${key}`);
    await makeLink(page);
    await chooseWay(page, 'A file');
    await button(page, 'Download the HTML file').tap();
    await expect
      .poll(() => page.evaluate(() => window.shared))
      .toEqual([expect.stringMatching(/\.json \{/), expect.stringMatching(/\.html <!doctype/)]);
  });

  test('Read aloud passes over the novelty voices, though Safari calls them all the default', async ({
    page,
  }) => {
    await page.addInitScript(() => {
      const voices = [
        ['speech.synthesis.voice.Bubbles', 'en-US'],
        ['eloquence.en-US.Grandpa', 'en-US'],
        ['voice.compact.en-AU.Karen', 'en-AU'],
        ['voice.compact.en-US.Samantha', 'en-US'],
      ];
      speechSynthesis.getVoices = () =>
        voices.map(([id, lang]) => ({
          voiceURI: `com.apple.${id}`,
          lang,
          default: true,
          localService: true,
        }));
      window.SpeechSynthesisUtterance = class {};
      speechSynthesis.speak = ({ voice }) => (window.heard = voice.voiceURI);
    });
    await page.goto('#/rain');
    await page
      .getByRole('button', { name: /Read .*aloud/ })
      .first()
      .tap();
    await expect.poll(() => page.evaluate(() => window.heard)).toContain('Samantha');
  });
});
