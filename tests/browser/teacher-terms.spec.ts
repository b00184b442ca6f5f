import { readTurnIn } from '../../src/assignments/turn-in-code';
import { takeOverRain, winLevel } from './support/rain';
import { QUICK_TO_DRAW } from './support/records';
import { button, chooseWay, makeLink, openDesk, paste, scan } from './support/teacher';
import { giveName } from './support/steps';
import { expect, expectAccessible, test } from './support/test';

test.use({ permissions: ['clipboard-read', 'clipboard-write'], ...QUICK_TO_DRAW });

const FORM = 'https://forms.example/d/1/viewform?usp=pp_url&entry.7=CODE';
const SCHOOL = 'https://school.example/arcade/';

test('a link carries her address, due date and form, and the student finds it again and turns in', async ({
  page,
  context,
}) => {
  const formVisits = [];
  await context.route('https://forms.example/**', (route) => {
    formVisits.push(route.request().url());
    return route.fulfill({ body: 'The form' });
  });
  await takeOverRain(page);

  const link = await test.step('she sets the terms, and the desk remembers where students go', async () => {
    await openDesk(page);
    await paste(page, 'aud = hear\nport = carry');
    await page.getByLabel('Title').fill('Week 5');
    await page.getByRole('checkbox', { name: 'Meet' }).uncheck();
    await page.getByRole('checkbox', { name: 'Check' }).uncheck();
    await page.getByLabel('Untimed').check();
    await page.getByLabel('Due date').fill('2099-01-15');
    await page.getByLabel('Your form’s address').fill('http://forms.example/');
    await button(page, 'Make the link').click();
    await expect(page.getByRole('alert').filter({ hasText: 'must be an https://' })).toBeVisible();
    await page.getByLabel('Your form’s address').fill('https://docs.google.com/forms/d/1/edit');
    await button(page, 'Make the link').click();
    await expect(page.getByRole('alert').filter({ hasText: 'where you edit the form' })).toBeVisible();
    await page.getByLabel('Your form’s address').fill(FORM);
    await makeLink(page);
    await chooseWay(page, 'A link');
    await expect(page.getByText('works only on this computer')).toBeVisible();
    await page.getByLabel('Address that students use').fill('school.example/arcade');
    await button(page, 'Use this address').click();
    await expect(page.getByLabel('Assignment link')).toHaveValue(new RegExp(`^${SCHOOL}#/play/3\\.`));
    await page.reload();
    const scanned = await scan(page.getByRole('img', { name: 'QR code' }));
    expect(scanned).toContain(SCHOOL);
    await expect(page.getByLabel('Assignment link')).toHaveValue(scanned);
    return scanned;
  });

  const listed = page.getByRole('navigation', { name: 'Your assignments' }).getByRole('link');
  await test.step('the menu says what is left', async () => {
    await page.goto(new URL(link).hash);
    await giveName(page, 'Ada');
    await winLevel(page);
    await button(page, 'Next level').click();
    await page.goto('#/');
    await expect(listed).toHaveText(['Week 5Due Thu, Jan 15To do: Rain (1 of 2 done)']);
    await expectAccessible(page);
  });

  await test.step('Turn in copies the code and opens the form with it, and only on his press', async () => {
    await listed.click();
    await winLevel(page);
    await page.locator('.button.primary').click();
    await expect(page.getByText('form at forms.example')).toBeVisible();
    await expectAccessible(page);
    expect(formVisits).toEqual([]);
    const [form] = await Promise.all([context.waitForEvent('page'), button(page, 'Turn in').click()]);
    await form.waitForLoadState();
    await page.bringToFront();
    const code = await page.evaluate(() => navigator.clipboard.readText());
    expect(readTurnIn(code)).toMatchObject({
      nickname: 'Ada',
      pace: 'untimed',
      progress: { rain: { done: 2 } },
    });
    expect(formVisits[0]).toBe(FORM.replace('CODE', code));
  });

  await test.step('it stays on the menu until she says that she sent it', async () => {
    await context.setOffline(true);
    await expect.poll(() => page.evaluate(() => navigator.onLine)).toBe(false);
    await button(page, 'Turn in').click();
    await expect(page.getByText('You are offline, so the form cannot open.')).toBeVisible();
    await context.setOffline(false);
    await page.goto('#/');
    await expect(listed).toContainText(['Now turn it in!']);
    await listed.click();
    await button(page, 'I sent it').click();
    await page.goto('#/');
    await expect(listed).toHaveText(['Week 5✓ Turned in']);
  });
});

test('starting a list over keeps her form’s address', async ({ page }) => {
  await openDesk(page);
  await paste(page, 'aud = hear');
  await page.getByLabel('Your form’s address').fill(FORM);
  await button(page, 'Start over').click();
  await paste(page, 'port = carry');
  await expect(page.getByLabel('Your form’s address')).toHaveValue(FORM);
});
