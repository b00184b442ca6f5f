import { expect, test } from 'playwright/test';
import { loseCards, nextCard } from '../browser/support/cards';
import { reasonToGoal } from '../browser/support/dig';
import { playDrops, pointFor, takeOverRain } from '../browser/support/rain';
import { serveSite } from '../browser/support/site';
import { cachedFiles } from '../browser/support/site-files';
import { peek, pump } from '../browser/support/test';
import { openFirefox } from './firefox';
import { openWebKit } from './webkit';

const GAMES = [
  ['Greek & Latin Rain', 'Make It Rain'],
  ['Dig, Dig, Repeat', 'Normal Mode'],
  ['Card Rush', 'Play'],
];
/** A route, what to press there, and what then shows. */
const OTHER_SCREENS = [
  ['#/rain/journey', '', 'Rewind Harbor'],
  ['#/rain/journey/1/meet', 'Next', 'means not'],
  ['#/rain/journey/1/build', 'Start building', 'Rewind Harbor'],
  ['#/rain/journey/1/cards', 'Play', 'Show me'],
  ['#/rain/journey/2/tunnel', 'Start digging', 'Gems'],
  ['#/rain/journey/1/storm', 'Start the Storm', 'Boost'],
  ['#/rain/journey/1/check', '', 'Question 1 of 14'],
  ['#/dig/descent', '', 'Dig to the gem'],
  ['#/teacher/classes', '', 'Open a file'],
];

function expectText(page, text) {
  return expect.poll(() => page.evaluate(() => document.body.innerText)).toContain(text);
}

/** A real click on the link or button whose text holds `name`. */
async function click(page, name) {
  const find = (text) => {
    const control = [...document.querySelectorAll('a, button')].find((one) => one.textContent.includes(text));
    for (const animation of document.getAnimations()) {
      if (animation.effect.getComputedTiming().endTime < Infinity) animation.finish();
    }
    control?.scrollIntoView({ block: 'nearest' });
    const box = control?.getBoundingClientRect();
    return box && [box.x + box.width / 2, box.y + box.height / 2];
  };
  await expect.poll(() => page.evaluate(find, name), `"${name}" shows`).toBeTruthy();
  await page.mouse.click(...(await page.evaluate(find, name)));
}

const follow = (page, route) => page.evaluate((hash) => void (location.hash = hash), route);
const look = (page, name) => page.screenshot({ path: test.info().outputPath(`${name}.png`) });

async function start(page, [game, ...buttons]) {
  await follow(page, '#/');
  await click(page, game);
  await expect.poll(() => page.evaluate(() => document.title)).toContain(game);
  for (const button of buttons) await click(page, button);
  await expect
    .poll(() => page.evaluate(() => Boolean(document.querySelector('[aria-label=Pause]'))))
    .toBe(true);
}

async function playEachGame(page) {
  await takeOverRain({ addInitScript: (script, seed) => page.evaluate(script, seed) });
  await start(page, GAMES[0]);
  const steer = (_page, play, lane) =>
    page.mouse.click(pointFor({ viewportSize: () => play.field }, play, lane).x, play.field.height / 2);
  await pump(page, 0.1);
  await playDrops(page, { steer, until: (play) => play.caught.length === 4 });
  await look(page, 'rain');
  await playDrops(page, { steer });
  await pump(page, 3, 4);
  await expectText(page, 'Saved.');

  await start(page, GAMES[1]);
  await reasonToGoal(page);
  await pump(page, 6, 4);
  await expectText(page, 'Saved.');
  await look(page, 'dig');

  await start(page, GAMES[2]);
  await page.keyboard.press((await nextCard(page)).letters[0]);
  await pump(page, 5, 4);
  await look(page, 'cards');
  await loseCards(page);
  await expectText(page, 'Saved.');
  return ['10 points', '3 lives', `${(await peek(page)).points} points`];
}

async function expectResults(page, results) {
  await follow(page, '#/results');
  const shown = () =>
    page.evaluate(() => [...document.querySelectorAll('tbody tr')].map((row) => row.innerText));
  await expect.poll(shown).toEqual(results.map((result) => expect.stringContaining(result)));
}

async function expectAllOffline(page, url) {
  const rainGoingOn = ['Greek & Latin Rain', 'Make It Rain'];
  for (const game of [rainGoingOn, ...GAMES.slice(1)]) await start(page, game);
  const seconds = await page.evaluate(
    (paths) => {
      const audio = new OfflineAudioContext(1, 1, 44100);
      const decode = async (path) =>
        (await audio.decodeAudioData(await (await fetch(path)).arrayBuffer())).duration;
      return Promise.all(paths.map(decode));
    },
    cachedFiles().filter((path) => path.endsWith('.wav')),
  );
  expect(Math.min(...seconds)).toBeGreaterThan(0.04);

  await follow(page, '#/teacher');
  await expect.poll(() => page.evaluate(() => Boolean(document.querySelector('textarea')))).toBe(true);
  await page.evaluate(() => {
    const box = Object.assign(document.querySelector('textarea'), { value: 'aqua = water\nport = carry' });
    box.dispatchEvent(new InputEvent('input', { inputType: 'insertFromPaste', bubbles: true }));
  });
  await expectText(page, 'aquarium');
  await look(page, 'desk');

  await follow(page, '#/');
  await expectText(page, 'Find my start');
  for (const [route, button, text] of OTHER_SCREENS) {
    await follow(page, route);
    if (button) await click(page, button);
    await expectText(page, text);
    await look(page, route.replace(/\W+/g, '-').slice(1));
  }

  await page.goto(`${url}rain.html`);
  await expectText(page, 'Bucket');
}

for (const [engine, open] of Object.entries({ Firefox: openFirefox, WebKit: openWebKit })) {
  test(`${engine} plays each game, keeps the scores and works offline`, async () => {
    const { page, close } = await open();
    const site = await serveSite();
    try {
      await page.goto(site.url);
      await expectText(page, 'Ready to play offline');
      const results = await playEachGame(page);
      await page.reload();
      await expectResults(page, results);
      site.stop();
      await page.reload();
      await expectResults(page, results);
      await look(page, 'results');
      await follow(page, '#/');
      await expectText(page, 'Ready to play offline');
      await look(page, 'menu');
      await expectAllOffline(page, site.url);
    } finally {
      await look(page, 'last').finally(close);
      site.stop();
    }
  });
}
