import { answerDrops, makeItRain, takeOverRain } from './support/rain';
import { expect, peek, pump, test } from './support/test';

test.use({ viewport: { width: 360, height: 640 } });
test.beforeEach(({ page }) => takeOverRain(page));

const button = (page, name) => page.getByRole('button', { name, exact: true });

async function openUntimed(page) {
  await page.goto('#/rain');
  await page.getByRole('radio', { name: 'Untimed' }).check();
  await expect(page.getByText('One drop waits')).toBeVisible();
}

function installVoice(page, localService) {
  return page.addInitScript((isLocal) => {
    window.said = [];
    window.SpeechSynthesisUtterance = function (text) {
      this.text = text;
    };
    speechSynthesis.getVoices = () => [{ lang: 'en-US', localService: isLocal }];
    speechSynthesis.speak = ({ text }) => window.said.push(text);
  }, localService);
}

test('a voice on the device reads the prompt, each word and the review', async ({ page }) => {
  await installVoice(page, true);
  await openUntimed(page);
  const { part } = await peek(page);
  await button(page, 'Read aloud').click();
  await page.getByRole('switch', { name: 'Say each word' }).check();
  await makeItRain(page);
  await answerDrops(page);
  await pump(page, 3, 4);
  await expect(button(page, 'Next level')).toBeVisible();
  await button(page, 'Read aloud').click();
  const { drops, caught } = (await peek(page)).stage.play;
  expect(await page.evaluate(() => window.said)).toEqual([
    `Catch words with the ${part.kind} meaning “${part.meaning}”`,
    ...drops.slice(0, caught.length).map((drop) => drop.word),
    expect.stringContaining(`means ${part.meaning}`),
  ]);
});

test('a voice that would send the text away is not offered', async ({ page }) => {
  await installVoice(page, false);
  await openUntimed(page);
  await expect(button(page, 'Read aloud')).toHaveCount(0);
});
