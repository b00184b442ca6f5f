import { defineConfig } from 'vitest/config';
import { tsvColumns } from './scripts/tsv-columns.ts';

export default defineConfig({
  plugins: [tsvColumns()],
  test: { include: ['tests/{unit,bots}/**/*.test.ts'], testTimeout: 120_000 },
});
