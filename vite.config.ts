import { defineConfig } from 'vite';
import { tsvColumns } from './scripts/tsv-columns.ts';

export default defineConfig({
  base: './',
  plugins: [tsvColumns()],
  build: { target: ['safari15.4', 'chrome100', 'firefox115'] },
});
