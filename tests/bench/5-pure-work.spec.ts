import { build } from 'vite';
import { bankModules } from '../../scripts/plugins/bank';
import { test } from '../browser/support/test';
import { quantile, report, reportRatio } from './table';

test('boards and lists', async ({ page }) => {
  const [{ output }] = await build({
    configFile: false,
    logLevel: 'silent',
    plugins: [bankModules()],
    build: { write: false, lib: { entry: 'tests/bench/pure-work.ts', name: 'work', formats: ['iife'] } },
  });
  await page.addScriptTag({ content: output[0].code });
  report(
    'Making a 14 × 14 Dig board, p99',
    quantile(await page.evaluate('work.boardTimes(2000)'), 0.99),
    20,
    ' ms',
  );

  const [short, long] = [[], []];
  for (let round = 0; round < 21; round++) {
    short.push(await page.evaluate('work.listTime(200)'));
    long.push(await page.evaluate('work.listTime(2000)'));
  }
  reportRatio('Reading 2,000 parts, against 200', quantile(long, 0.5), quantile(short, 0.5), 12);
});
