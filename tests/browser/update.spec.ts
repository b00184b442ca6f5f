import { loseCards, nextCard, press } from './support/cards';
import { serveDeploys } from './support/deploys';
import { QUICK_TO_DRAW } from './support/records';
import { expect, peek, takeOverFrames, test as base } from './support/test';

const test = base.extend({
  host: async ({ context }, use) => {
    await takeOverFrames(context);
    const host = await serveDeploys();
    await use(host);
    host.stop();
  },
});
test.use({ ...QUICK_TO_DRAW, serviceWorkers: 'allow' });

const expectBuild = (page, build) =>
  expect(page.locator('html')).toHaveAttribute('data-build', String(build));
const updateButton = (page) => page.getByRole('button', { name: 'Update' });
const playerButton = (page) => page.getByRole('button', { name: 'Player:' });
const lookForNews = (page) => page.evaluate(() => dispatchEvent(new Event('online')));
const follow = (page, route) => page.evaluate((hash) => (location.hash = hash), route);

async function openMenu(context, host) {
  const page = await context.newPage();
  await page.goto(host.url);
  await expect(page.getByText('Ready to play offline')).toBeVisible();
  return page;
}

async function startScoring(page) {
  await follow(page, '#/cards');
  await press(page, 'Play');
  await page.getByRole('application').waitFor();
  await takeCard(page);
}

async function takeCard(page) {
  await page.keyboard.press((await nextCard(page)).letters[0]);
  await page.evaluate(() => window.pump(0.1));
}

/** A request that wakes the old worker during the handover must not hold the update up. */
function fetchDuringHandover(page) {
  return page.evaluate(() => {
    const { postMessage } = ServiceWorker.prototype;
    ServiceWorker.prototype.postMessage = async function (...message) {
      postMessage.apply(this, message);
      for (let request = 0; request < 100; request++) await fetch('sounds/tap.wav');
    };
  });
}

async function expectKept(page, points) {
  await follow(page, '#/results');
  await expect(page.getByRole('row').filter({ hasText: `${points} points` })).toHaveCount(1);
}

test('a build deployed in mid-game waits for the game, and then reaches both tabs, each with its own player', async ({
  context,
  host,
}) => {
  const game = await openMenu(context, host);
  const menu = await openMenu(context, host);
  await playerButton(menu).click();
  await press(menu, 'New player');
  await menu.getByLabel('Nickname').fill('Newt');
  await press(menu, 'Save');
  await expect(playerButton(menu)).toBeFocused();
  await startScoring(game);
  host.deploy();
  await lookForNews(menu);
  await updateButton(menu).click();
  await expect(menu.getByText('waits for a game in another tab')).toBeVisible();
  await expectBuild(menu, 1);

  await takeCard(game);
  await loseCards(game);
  const { points } = await peek(game);
  await expectBuild(menu, 2);
  await expect(game.getByText('Saved.', { exact: true })).toBeVisible();
  await expectBuild(game, 1);

  host.stop();
  await follow(game, '#/');
  await expectBuild(game, 2);
  await expect(updateButton(game)).toBeHidden();
  await expect(playerButton(game)).toContainText('Guest');
  await expect(playerButton(menu)).toContainText('Newt');
  await expectKept(game, points);
});

test('a tab that two updates overtake keeps its work, and can still load its own code @long', async ({
  context,
  host,
}) => {
  const menu = await openMenu(context, host);
  const rain = await openMenu(context, host);
  const desk = await openMenu(context, host);
  await follow(rain, '#/rain');
  await follow(desk, '#/teacher');
  await desk.getByRole('textbox').first().fill('aqua = water');
  for (const build of [2, 3]) {
    host.deploy();
    await expect(menu.getByText('Ready to play offline')).toBeVisible();
    await lookForNews(menu);
    await updateButton(menu).click();
    await expectBuild(menu, build);
  }
  host.stop();
  await rain.getByRole('button', { name: 'Journey' }).click();
  await expect(rain.getByRole('heading', { name: 'Journey' })).toBeVisible();
  await expectBuild(rain, 1);
  await expect(desk.getByRole('textbox').first()).toHaveValue('aqua = water');
  await expectBuild(desk, 1);
});

test('a download that breaks off is never offered, harms nothing, and is finished later, whatever wakes the old worker @long', async ({
  context,
  host,
}) => {
  const game = await openMenu(context, host);
  const menu = await openMenu(context, host);
  await startScoring(game);
  host.deploy();
  host.breakOff(/cards.*\.js$/);
  const outcome = await menu.evaluate(async () => {
    const { installing } = await (await navigator.serviceWorker.ready).update();
    await new Promise((settled) => installing.addEventListener('statechange', settled));
    return installing.state;
  });
  expect([outcome, host.breaks() > 0]).toEqual(['redundant', true]);
  await expect(updateButton(menu)).toBeHidden();
  await expect(menu.getByText('Ready to play offline')).toBeVisible();

  await loseCards(game);
  const { points } = await peek(game);
  await expect(game.getByText('Saved.', { exact: true })).toBeVisible();
  await game.goto(`${host.url}?again#/dig`);
  await expect(game.getByRole('button', { name: 'Normal Mode' })).toBeVisible();
  await expectBuild(game, 1);

  host.breakOff(undefined);
  await lookForNews(menu);
  await fetchDuringHandover(menu);
  await updateButton(menu).click();
  await expectBuild(menu, 2);
  await expectKept(menu, points);
});
