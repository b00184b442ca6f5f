// A game in progress among tabs, devices and players.
import { readFileSync } from 'node:fs';
import { writeCode } from '../../src/assignments/link';
import { LINK_1 } from '../unit/assignments/samples';
import { loseCards, startCards, takeOverCards } from './support/cards';
import { answerDrops, makeItRain, takeOverRain, winLevel } from './support/rain';
import {
  button,
  expectCardScores,
  exportBackup,
  importBackup,
  QUICK_TO_DRAW,
  storedRows,
  takeCard,
} from './support/records';
import { giveName } from './support/steps';
import { expect, expectAccessible, peek, pump, test } from './support/test';

test.use(QUICK_TO_DRAW);

const paused = (page) => page.getByRole('dialog', { name: 'Paused' });
const fixture = (name) => JSON.parse(readFileSync(`tests/fixtures/${name}.json`, 'utf8'));
const rainScores = async (page) => (await storedRows(page, 'results')).map(({ points }) => points).sort();

async function openTab(context, address) {
  const tab = await context.newPage();
  await tab.goto(address);
  return tab;
}

async function openUntimed(page) {
  await page.goto('#/rain');
  await page.getByRole('radio', { name: 'Untimed' }).check();
  await expect(page.getByText('One drop waits')).toBeVisible();
}

async function winLevels(page, count) {
  for (let won = 0; won < count; won++) {
    await winLevel(page);
    await button(page, 'Next level').click();
    await expect(button(page, 'Next level')).toBeHidden();
  }
  // A read queues behind the game's own.
  for (let read = 0; read < 2; read++) await storedRows(page, 'saves');
}

async function pauseCards(page) {
  await startCards(page);
  const points = await takeCard(page);
  await page.keyboard.press('Escape');
  await storedRows(page, 'saves');
  return points;
}

test.describe('Rain', () => {
  test.beforeEach(({ context }) => takeOverRain(context));

  test('an assignment that is open twice goes on from the further tab', async ({ page, context }) => {
    const words = ['transport', 'portable', 'import', 'export'];
    const part = { bankId: 'port', forms: ['port'], meaning: 'carry', words, struck: [] };
    const link = `#/play/${writeCode({ ...LINK_1.assignment, title: 'Week 1', levels: 5, pace: 'untimed', parts: [part] })}`;
    await page.goto(link);
    await giveName(page);
    await expect(button(page, 'Make It Rain')).toBeVisible();
    await winLevels(await openTab(context, link), 3);
    await button(page, 'Make It Rain').click();
    await expect(page.locator('.top-bar dd').first()).toHaveText('4/5');
    await expect(page.getByRole('alert').filter({ hasText: 'went on in another tab' })).toBeVisible();
    await expectAccessible(page);
    await page.reload();
    await expect(page.locator('.top-bar dd').first()).toHaveText('4/5');
  });

  test('a level won in a tab that is behind lowers neither the top 10 nor the game', async ({
    page,
    context,
  }) => {
    await openUntimed(page);
    await winLevels(page, 1);
    await makeItRain(page);
    await storedRows(page, 'saves');
    const ahead = await openTab(context, '#/rain');
    await button(ahead, 'Resume').click();
    await answerDrops(ahead);
    await pump(ahead, 3, 4);
    await button(ahead, 'Next level').click();
    await winLevels(ahead, 1);

    await answerDrops(page);
    await expect(page.getByText('Rain · Level 4')).toBeVisible();
    expect(await rainScores(page)).toContain(30);
    await winLevels(page, 1);
    expect(await rainScores(page)).toContain(40);
  });

  test('a game that forked on two devices keeps both results, and goes on from the further', async ({
    page,
    browser,
    baseURL,
  }) => {
    await openUntimed(page);
    await winLevels(page, 1);
    const context = await browser.newContext({
      baseURL,
      serviceWorkers: 'block',
      viewport: QUICK_TO_DRAW.viewport,
    });
    await takeOverRain(context);
    const home = await context.newPage();
    await importBackup(home, await exportBackup(page));
    await home.goto('#/rain');
    await makeItRain(home);
    await pump(home, 30, 4);
    await answerDrops(home);
    await pump(home, 3, 4);
    await page.goto('#/rain');
    await winLevels(page, 2);

    const [fromHome, fromSchool] = [await exportBackup(home), await exportBackup(page)];
    for (const [device, backup] of [
      [page, fromHome],
      [home, fromSchool],
    ]) {
      await importBackup(device, backup);
      expect(await rainScores(device)).toEqual([20, 30]);
      await device.goto('#/rain');
      await expect(device.getByText('Rain · Level 4')).toBeVisible();
    }
    await context.close();
  });

  test('"Practice this part" keeps the saved Practice game', async ({ page }) => {
    async function practice(meaning) {
      await page.goto('#/rain/roots');
      await page.getByRole('searchbox').fill(meaning);
      await page.getByRole('listitem').getByRole('button').first().click();
      await button(page, 'Practice this root').click();
      await expect(page.getByRole('heading', { name: meaning })).toBeVisible();
    }
    await openUntimed(page);
    await practice('hand');
    await winLevels(page, 1);
    await practice('carry');
    await expect(page.getByText('Practice · Level 2')).toBeVisible();
    await makeItRain(page);
    const { drops } = (await peek(page)).stage.play;
    await practice('write');
    await button(page, 'Your other game: Practice at level 2, with 10 points').click();
    await expect(paused(page)).toContainText('carry');
    expect((await peek(page)).stage.play.drops).toEqual(drops);
  });
});

test.describe('Card Rush', () => {
  test.beforeEach(({ context }) => takeOverCards(context));

  test('a game that was finished in another tab cannot be resumed or ended again', async ({
    page,
    context,
  }) => {
    await pauseCards(page);
    const [other, third] = [await openTab(context, '#/cards'), await openTab(context, '#/cards')];
    await expect(paused(third)).toBeVisible();
    await button(other, 'Resume').click();
    const points = await takeCard(other);
    await loseCards(other);
    await expect(other.getByText('Saved.')).toBeVisible();
    for (const [tab, name] of [
      [page, 'Resume'],
      [third, 'End game'],
    ]) {
      await button(tab, name).click();
      await expect(tab.getByText('That game went on in another tab, and ended there.')).toBeVisible();
    }
    await expectCardScores(page, [points]);
  });

  test('a reload just after the last life leaves the game over, however slow storage is', async ({
    page,
    context,
  }) => {
    await startCards(page);
    const points = await takeCard(page);
    const hog = await openTab(context, '#/privacy');
    await hog.evaluate(async () => {
      const opening = indexedDB.open('rainy-day-arcade');
      await new Promise((resolve) => (opening.onsuccess = resolve));
      const saves = opening.result.transaction('saves', 'readwrite').objectStore('saves');
      await new Promise((resolve) => {
        (function hold() {
          saves.count().onsuccess = () => (resolve(), hold());
        })();
      });
    });
    await loseCards(page);
    await page.reload();
    await hog.close();
    await expect(button(page, 'Play')).toBeVisible();
    await expectCardScores(page, [points]);
  });

  test("a deleted player's paused game leaves no trace when it is ended", async ({ page, context }) => {
    await importBackup(page);
    await pauseCards(page);
    const other = await openTab(context, '#/');
    await other.getByRole('button', { name: /Fox/ }).click();
    for (const name of ['Edit Fox', 'Delete player', 'Delete']) await button(other, name).click();
    await expect.poll(async () => JSON.stringify(await storedRows(other, 'players'))).not.toContain('Fox');
    const before = [await storedRows(other, 'players'), await storedRows(other, 'results')];

    await button(page, 'End game').click();
    await expect(paused(page)).toBeHidden();
    await pump(page, 0.5, 4);
    await expect(page.getByText('Not saved')).toBeVisible();
    expect([await storedRows(other, 'players'), await storedRows(other, 'results')]).toEqual(before);
    expect(JSON.stringify(await storedRows(other, 'saves'))).not.toContain('cards/game');
  });
});

test('games as the first release saved them resume, and only opening a game writes nothing', async ({
  page,
}) => {
  await takeOverRain(page);
  const stores = async () => [await storedRows(page, 'saves'), await storedRows(page, 'entries')];
  async function open(address, ready) {
    await page.goto(address);
    await expect(ready).toBeVisible();
    await pump(page, 1, 4);
  }
  await open('#/dig', button(page, 'Normal Mode'));
  const empty = await stores();
  await open('#/cards', button(page, 'Play'));
  await open('#/rain/practice', page.getByText('Practice · Level 1'));
  await open('#/rain', page.getByText('Rain · Level 1'));
  await page.reload();
  await expect(button(page, 'Make It Rain')).toBeVisible();
  expect(await stores()).toEqual(empty);

  const cards = { ...fixture('cards/v1-whole-word').saved, deck: 'roots', tick: 900 };
  const saves = [
    { key: 'cards/game', data: cards },
    { key: 'rain/game/standard', data: fixture('rain/version-1').savedGameFormat },
    ...fixture('dig/saves-v1').saves,
  ];
  const [{ id: playerId }] = await storedRows(page, 'players');
  await page.evaluate(
    async (rows) => {
      const opening = indexedDB.open('rainy-day-arcade');
      await new Promise((resolve) => (opening.onsuccess = resolve));
      const transaction = opening.result.transaction('saves', 'readwrite');
      for (const row of rows) transaction.objectStore('saves').put(row);
      await new Promise((resolve) => (transaction.oncomplete = resolve));
    },
    saves.map((save) => ({ ...save, playerId, date: 1 })),
  );
  const released = await stores();
  const games = [
    ['#/cards', { tick: 900, words: cards.setup.words }],
    ['#/dig/play', { lives: 2 }],
    ['#/rain', { level: 2, part: { id: 'cred' }, stage: { play: { water: 3 } } }],
  ];
  for (const [address, state] of games) {
    await open(address, paused(page));
    await expect.poll(() => peek(page)).toMatchObject(state);
  }
  expect(await stores()).toEqual(released);

  await button(page, 'Resume').click();
  await pump(page, 1, 4);
  await page.keyboard.press('Escape');
  const { tick } = (await peek(page)).stage.play;
  await page.reload();
  await expect(paused(page)).toBeVisible();
  expect((await peek(page)).stage.play.tick).toBe(tick);
});
