import { defineConfig } from 'playwright/test';
import base from '../../playwright.config';

export default defineConfig({
  ...base,
  testDir: '.',
  outputDir: '../../test-results',
  workers: 1,
  timeout: 900_000,
  use: { ...base.use, actionTimeout: 30_000 },
  reporter: './table.ts',
});
