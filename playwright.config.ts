import { defineConfig } from 'playwright/test';
import { findBrowser } from './scripts/setup/browser.js';

// This flag replaces Playwright's own, so the second line repeats those of its list that matter here.
const UNWANTED_FEATURES = [
  'WebUIOmniboxPopup,WebUIOmniboxAimPopup,WebUIOmniboxFullPopup,PreloadTopChromeWebUI,SpareRendererForSitePerProcess',
  'DestroyProfileOnBrowserClose,HttpsUpgrades,MediaRouter,OptimizationHints,PaintHolding,RenderDocument,Translate',
].join(',');

export default defineConfig({
  testDir: 'tests/browser',
  fullyParallel: true,
  workers: 3,
  timeout: 120_000,
  expect: { timeout: 20_000 },
  forbidOnly: true,
  reporter: 'list',
  use: {
    viewport: { width: 1024, height: 768 },
    // Tests of offline play and updates allow it; elsewhere its downloads only cost time.
    serviceWorkers: 'block',
    launchOptions: {
      executablePath: findBrowser(),
      args: [
        '--disable-background-networking',
        '--disable-component-update',
        '--disable-sync',
        '--disable-quic',
        // Emulating a GPU, and loading an address bar for every test, each cost more than the app does.
        '--disable-gpu',
        `--disable-features=${UNWANTED_FEATURES}`,
      ],
    },
  },
});
