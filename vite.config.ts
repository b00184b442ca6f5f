import { readFileSync } from 'node:fs';
import { defineConfig } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';
import { OLDEST_BROWSERS } from './scripts/oldest-browsers.ts';
import { contentSecurityPolicy, sitePolicy } from './scripts/plugins/content-security-policy.ts';
import { withIntegrity } from './scripts/plugins/integrity.ts';
import { createNotices, noticesFile } from './scripts/plugins/notices.ts';
import { bankModules } from './scripts/plugins/bank.ts';

// The service worker is built last, as it lists the notices among its files.
const notices = createNotices(
  ['core', 'precaching', 'routing', 'strategies'].map((part) => `workbox-${part}`),
);

export default defineConfig({
  base: './',
  // The one-file game has no Results, and so names no place in a top 10.
  define: { 'import.meta.env.HAS_RESULTS': true },
  plugins: [
    bankModules(),
    contentSecurityPolicy(sitePolicy),
    notices.gather(),
    noticesFile(notices),
    VitePWA({
      strategies: 'injectManifest',
      srcDir: 'src',
      filename: 'sw.ts',
      injectRegister: false,
      includeManifestIcons: false,
      manifest: JSON.parse(readFileSync('manifest.webmanifest', 'utf8')),
      injectManifest: {
        rollupFormat: 'iife',
        manifestTransforms: [withIntegrity],
        // rain.html holds the whole bank.
        maximumFileSizeToCacheInBytes: 3_000_000,
        globPatterns: ['**/*'],
        globIgnores: ['**/*screenshot*', '**/*screenshot*/**', 'manifest.webmanifest'],
      },
    }),
  ],
  worker: { format: 'es', plugins: () => [bankModules(), notices.gather()] },
  build: {
    target: OLDEST_BROWSERS,
    modulePreload: { polyfill: false },
    rolldownOptions: {
      output: {
        // On a slow line each request costs a wait, so these are one file each:
        // the menu, what screens share, the database, and each game's first screen.
        codeSplitting: {
          groups: [
            { name: 'menu', tags: ['$initial'] },
            // A group takes its imports along, so it leaves out what needs the bank or the scheduler.
            {
              name: 'shared',
              test: /src[\\/]((core|platform|ui|play)[\\/](?!word-sum|marked-word)|games[\\/]schemas|words[\\/]bank[\\/]types)/,
              minShareCount: 2,
            },
            { name: 'store', test: /records[\\/]store\.ts/ },
            { name: (id) => /games[\\/](\w+)[\\/]screens[\\/]\1-screen\.tsx/.exec(id)?.[1] },
          ],
        },
      },
    },
  },
});
