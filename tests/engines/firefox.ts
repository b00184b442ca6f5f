import { firefox } from 'playwright';
import { findOnPath } from '../../scripts/setup/browser.js';

export async function openFirefox() {
  const browser = await firefox.launch({
    channel: 'moz-firefox',
    executablePath: findOnPath(['firefox-esr']),
  });
  return {
    page: await browser.newPage({ viewport: { width: 1024, height: 768 } }),
    close: () => browser.close(),
  };
}
