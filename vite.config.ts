import { readFileSync } from 'node:fs';
import { defineConfig } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';
import { OLDEST_BROWSERS } from './scripts/oldest-browsers.ts';
import { contentSecurityPolicy, sitePolicy } from './scripts/plugins/content-security-policy.ts';
import { createNotices, noticesFile } from './scripts/plugins/notices.ts';
import { bankModules } from './scripts/plugins/bank.ts';

// The service worker is built last, as it lists the notices among its files.
const notices = createNotices(
  ['core', 'precaching', 'routing', 'strategies'].map((part) => `workbox-${part}`),
);

// Left alone, shared code splits into many tiny files, which compress badly. Each group takes its imports with it.
const CHUNKS = [
  { name: 'menu', tags: ['$initial' as const] },
  {
    name: 'play',
    test: /src[\\/](core[\\/]|ui[\\/](announce|choice|dialog|field|pause|switch)|platform[\\/](after-frame|paint)|records[\\/]store)/,
  },
  { name: 'words', test: /src[\\/]words[\\/](bank[\\/](bank|deal|mark-root)|paces|tallies)\.ts/ },
  { name: 'rain', test: /games[\\/]rain[\\/]screen\.tsx/ },
];

export default defineConfig({
  base: './',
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
        globPatterns: ['**/*'],
        globIgnores: ['**/*screenshot*', '**/*screenshot*/**', 'manifest.webmanifest'],
      },
    }),
  ],
  worker: { plugins: () => [bankModules(), notices.gather()] },
  build: {
    target: OLDEST_BROWSERS,
    modulePreload: { polyfill: false },
    rolldownOptions: {
      // Spares every class with fields a helper.
      transform: { assumptions: { setPublicClassFields: true } },
      output: { codeSplitting: { groups: CHUNKS } },
    },
  },
});
