import { chromium } from 'playwright/test';
import { loseCards, startCards } from './support/cards';
import {
  button,
  expectCardScores,
  importBackup,
  openMenu,
  playCards,
  storageNotice,
  storedRows,
  takeCard,
  QUICK_TO_DRAW,
} from './support/records';
import { PLAYED_BACKUP } from './support/first-release';
import { makeItRain } from './support/rain';
import { expect, expectAccessible, pump, takeOverFrames, test } from './support/test';

const saved = (page) => page.getByText('Saved.', { exact: true });
const unsaved = (page) => page.getByText('Not saved on this device yet.');

/** Another tab keeps the database busy, until the returned function is called. */
async function holdStorage(context) {
  const holder = await context.newPage();
  await holder.goto('notices.txt');
  await holder.evaluate(async () => {
    const request = indexedDB.open('rainy-day-arcade');
    await new Promise((resolve) => (request.onsuccess = resolve));
    const store = request.result.transaction('results', 'readwrite').objectStore('results');
    (function hold() {
      store.count().onsuccess = hold;
    })();
  });
  return () => holder.close();
}

test.use(QUICK_TO_DRAW);

test.beforeEach(({ context }) => takeOverFrames(context));

test('the browser is killed just after a result is shown', async ({ launchOptions, baseURL }, testInfo) => {
  const launch = () =>
    chromium.launchPersistentContext(testInfo.outputPath('profile'), {
      ...launchOptions,
      baseURL,
      serviceWorkers: 'block',
    });
  const doomed = await launch();
  const { processInfo } = await (
    await doomed.browser().newBrowserCDPSession()
  ).send('SystemInfo.getProcessInfo');
  await takeOverFrames(doomed);
  const page = await doomed.newPage();
  const points = await playCards(page);
  await saved(page).waitFor();
  const closed = doomed.waitForEvent('close');
  // The browser leads a process group of its own.
  process.kill(-processInfo.find(({ type }) => type === 'browser').id, 'SIGKILL');
  await closed;

  const reopened = await launch();
  const next = await reopened.newPage();
  await next.goto('#/cards');
  await button(next, 'Play').waitFor();
  await expectCardScores(next, [points]);
  await reopened.close();
});

test('the quota is full, then freed', async ({ page, context, baseURL }) => {
  const cdp = await context.newCDPSession(page);
  const { origin } = new URL(baseURL);
  await cdp.send('Storage.overrideQuotaForOrigin', { origin, quotaSize: 1 });
  const points = await playCards(page);
  await expect(unsaved(page)).toBeVisible();
  await expect(storageNotice(page)).toContainText('Storage is full');
  await expectCardScores(page, [points]);

  await cdp.send('Storage.overrideQuotaForOrigin', { origin });
  await expect(storageNotice(page)).toBeEmpty();
  await page.reload();
  await expectCardScores(page, [points]);
});

test('storage is denied, and the notice keeps clear of the game', async ({ page }) => {
  await page.addInitScript(() => {
    for (const [owner, name] of [
      [window, 'indexedDB'],
      [window, 'localStorage'],
      [navigator, 'storage'],
    ]) {
      Object.defineProperty(owner, name, {
        get() {
          throw new DOMException('Denied', 'SecurityError');
        },
      });
    }
  });
  await startCards(page);
  await expect(storageNotice(page)).toContainText('scores will not be kept');
  const notice = await storageNotice(page).boundingBox();
  const top = async () => (await page.getByRole('main').boundingBox()).y;
  await expect.poll(top).toBeCloseTo(notice.y + notice.height, 0);
  const points = await takeCard(page);
  await loseCards(page);
  await expect(unsaved(page)).toBeVisible();
  await expectCardScores(page, [points]);
  await expectAccessible(page);
  await button(page, 'OK').click();
  await expect.poll(top).toBe(0);
  await page.goto('#/settings');
  await expect(page.getByText('New scores are not being saved')).toBeVisible();
  await expect(page.getByText('Persistent storage: not granted')).toBeVisible();
});

test('the connection is lost in mid-game, and stays lost for a while', async ({ page }) => {
  await page.addInitScript(() => {
    const { open } = IDBFactory.prototype;
    IDBFactory.prototype.open = function (...parameters) {
      if (window.isLost) throw new DOMException('Connection lost', 'UnknownError');
      return (window.lastOpened = open.apply(this, parameters));
    };
  });
  await startCards(page);
  const points = await takeCard(page);
  await page.evaluate(() => {
    window.isLost = true;
    window.lastOpened.result.close();
  });
  await loseCards(page);
  await expect(unsaved(page)).toBeVisible();
  await expect(storageNotice(page)).toContainText('not available');
  await page.evaluate(() => (window.isLost = false));
  await expect.poll(() => storedRows(page, 'results')).toHaveLength(1);
  await expect(storageNotice(page)).toBeEmpty();
  await page.reload();
  await button(page, 'Play').waitFor();
  await expectCardScores(page, [points]);
});

test('two tabs finish games at the same moment', async ({ page, context }) => {
  const tabs = [page, await context.newPage()];
  await Promise.all(tabs.map((tab) => tab.goto('#/cards').then(() => button(tab, 'Play').waitFor())));
  const scores = await Promise.all(tabs.map((tab) => startCards(tab).then(() => takeCard(tab))));
  const release = await holdStorage(context);
  await Promise.all(tabs.map(loseCards));
  await release();
  await expect.poll(() => storedRows(page, 'results')).toHaveLength(2);
  await expectCardScores(page, scores);
});

test('a write that takes over 8 s shows that it is working, and is then saved @long', async ({
  page,
  context,
}) => {
  await startCards(page);
  const points = await takeCard(page);
  const release = await holdStorage(context);
  await page.bringToFront();
  await loseCards(page);
  await expect(storageNotice(page).getByRole('progressbar')).toBeVisible();
  await expectAccessible(page);
  await page.waitForTimeout(6000);
  await expect(storageNotice(page)).toContainText('still working');
  await release();
  await expect(saved(page)).toBeVisible();
  await expect(storageNotice(page)).toBeEmpty();
  await expectCardScores(page, [points]);
});

test('one stored record is malformed', async ({ page }) => {
  await importBackup(page);
  await page.evaluate(async () => {
    const request = indexedDB.open('rainy-day-arcade');
    await new Promise((resolve) => (request.onsuccess = resolve));
    const store = request.result.transaction('results', 'readwrite').objectStore('results');
    store.get(['cards-7']).onsuccess = ({ target }) => store.put({ ...target.result, details: null });
    await new Promise((resolve) => (store.transaction.oncomplete = resolve));
  });
  await page.reload();
  await page.goto('#/results');
  await expect(storageNotice(page)).toContainText('A damaged record was set aside');
  await expect(page.locator('tbody tr')).toHaveCount(7);
  expect(await storedRows(page, 'setAside')).toMatchObject([{ kind: 'results', row: { points: 4210 } }]);
  await playCards(page);
  await expect(saved(page)).toBeVisible();
  await page.goto('#/settings');
  await expect(page.getByText('1 damaged record set aside')).toBeVisible();
});

test('a newer version upgrades the database while an older tab plays', async ({ page, context }) => {
  const kept = await playCards(page);
  await saved(page).waitFor();
  await openMenu(page);
  await startCards(page);
  await takeCard(page);

  const newer = await context.newPage();
  await newer.goto('notices.txt');
  await newer.evaluate(
    () => new Promise((resolve) => (indexedDB.open('rainy-day-arcade', 99).onsuccess = () => resolve())),
  );
  await expect(storageNotice(page)).toContainText('this tab cannot save');
  await expect(button(page, 'Reload')).toBeVisible();
  await loseCards(page);
  await expect(unsaved(page)).toBeVisible();
  expect(await storedRows(newer, 'results')).toMatchObject([{ points: kept }]);
});

test('an older tab holds up this version’s upgrade', async ({ page }) => {
  // Stands for a later build: it asks for the next version while a frozen tab keeps this one open.
  await openMenu(page);
  await page.addInitScript(() => {
    const { open } = IDBFactory.prototype;
    window.frozen = open.call(indexedDB, 'rainy-day-arcade');
    IDBFactory.prototype.open = function (name, version) {
      return open.call(this, name, version && version + 1);
    };
  });
  await page.reload();
  await expect(storageNotice(page)).toContainText('Close the arcade’s other tabs');
  const points = await playCards(page);
  await expect(unsaved(page)).toBeVisible();
  await expectCardScores(page, [points]);
  await page.evaluate(() => window.frozen.result.close());
  await expect.poll(() => storedRows(page, 'results')).toMatchObject([{ points }]);
  await expect(storageNotice(page)).toBeEmpty();
});

test('a game begun while storage is away does not replace a further one', async ({ page }) => {
  await importBackup(page, PLAYED_BACKUP);
  await page.addInitScript(() => {
    const { open } = IDBFactory.prototype;
    IDBFactory.prototype.open = function (...parameters) {
      if (sessionStorage.isLost) throw new DOMException('Connection lost', 'UnknownError');
      return open.apply(this, parameters);
    };
  });
  await page.evaluate(() => (sessionStorage.isLost = true));
  await page.reload();
  await page.goto('#/rain');
  await makeItRain(page);
  await pump(page, 2, 4);
  await page.evaluate(() => delete sessionStorage.isLost);
  await page.keyboard.press('Escape');
  await expect(storageNotice(page)).toBeEmpty();
  await page.reload();
  await expect(page.getByRole('main')).toContainText(/Level\s*2\s*Bucket\s*3\/10/);
});
