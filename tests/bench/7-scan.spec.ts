import config from '../../playwright.config';
import { CONDITIONS, fakeCamera, picture, writeFilm } from '../browser/support/camera';
import { codeBy, openBook } from '../browser/support/scan';
import { button } from '../browser/support/teacher';
import { expect, test } from '../browser/support/test';
import { report } from './table';

const FILM = 'test-results/class.y4m';
const NAMES = 'Ana Ben Cy Dara Eli Fay Gus'
  .split(' ')
  .flatMap((first) => ['Abbasi', 'Okafor', 'Núñez', 'Whitlock'].map((last) => `${first} ${last}`));
/** Each student holds his code up for one second. */
const FRAMES = 5;
const WORSE = {
  'all four, mildly': { size: 220, turn: 15, tilt: 25, blur: 1, glare: 0.6 },
  'more blurred': { blur: 3 },
  smaller: { size: 115 },
};

test.use({
  ...fakeCamera(config.use.launchOptions, FILM),
  permissions: ['clipboard-read', 'clipboard-write', 'camera'],
});

for (const [name, condition] of Object.entries({ ...CONDITIONS, ...WORSE })) {
  test(name, async ({ page }) => {
    const pictures = NAMES.flatMap((student, place) =>
      Array.from({ length: FRAMES }, (_, frame) =>
        picture(codeBy(student), {
          ...condition,
          turn: (condition.turn ?? 0) + place - 14,
          shake: place + frame,
        }),
      ),
    );
    writeFilm(FILM, pictures, FRAMES);
    await openBook(page, NAMES);
    await button(page, 'Scan').click();
    await expect(page.locator('.scan-verdict')).toBeVisible();
    await page.waitForTimeout(NAMES.length * 1000);
    await button(page, 'Done').click();
    const read = await page
      .getByRole('row')
      .filter({ hasText: '75' })
      .filter({ hasNotText: 'Whole class' })
      .count();
    report(`codes scanned in one pass of 28: ${name}`, read, undefined, '');
  });
}
