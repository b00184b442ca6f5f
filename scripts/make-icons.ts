import { writeFileSync } from 'node:fs';
import { chromium } from 'playwright';
import { ARCADE, CARDS, DIG, toSvg } from './icon-artwork.ts';
import { findBrowser } from './setup/browser.js';

const FOLDER = new URL('../public/icons/', import.meta.url);
const CORNER = 20;
const ICONS = [
  { name: 'icon-192', artwork: ARCADE, side: 192, corner: CORNER, scale: 1 },
  { name: 'icon-512', artwork: ARCADE, side: 512, corner: CORNER, scale: 1 },
  // Launchers and iOS cut their own corners; Android keeps only a central circle for certain.
  { name: 'maskable-512', artwork: ARCADE, side: 512, corner: 0, scale: 0.8 },
  { name: 'apple-touch-icon', artwork: ARCADE, side: 180, corner: 0, scale: 0.92 },
  { name: 'dig-96', artwork: DIG, side: 96, corner: CORNER, scale: 1 },
  { name: 'cards-96', artwork: CARDS, side: 96, corner: CORNER, scale: 1 },
];

const browser = await chromium.launch({ executablePath: findBrowser() });
const page = await browser.newPage();
for (const { name, artwork, side, corner, scale } of ICONS) {
  await page.setViewportSize({ width: side, height: side });
  await page.goto(`data:image/svg+xml,${encodeURIComponent(toSvg(artwork, corner, scale))}`);
  writeFileSync(new URL(`${name}.png`, FOLDER), await page.screenshot({ omitBackground: true }));
}
await browser.close();
writeFileSync(new URL('icon.svg', FOLDER), toSvg(ARCADE, CORNER));
