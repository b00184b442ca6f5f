import { defineConfig } from 'vitest/config';
import { bankModules } from './scripts/plugins/bank.ts';

export default defineConfig({
  plugins: [bankModules()],
  test: { include: ['tests/{unit,bots}/**/*.test.ts'], testTimeout: 120_000, maxWorkers: '100%' },
});
