import { render } from 'preact';
import { watchInstallOffer } from './platform/install';
import { startSound } from './platform/sound';
import { openRecords, settings, storageTrouble } from './records/records';
import { startPage } from './ui/page';
import { App } from './shell/app';

startSound(
  async (name) => (await fetch(`sounds/${name}.wav`)).arrayBuffer(),
  () => settings().muted,
);
startPage();
render(<App />, document.getElementById('app') as HTMLElement);
// The database code waits its turn behind the first paint.
setTimeout(openRecords);
watchInstallOffer();

/** On a slow line, a first visit's game begins before the download of everything else. */
const HEAD_START_MS = 2000;

async function workOffline(): Promise<void> {
  if (!navigator.serviceWorker.controller) await new Promise((go) => setTimeout(go, HEAD_START_MS));
  await (await import('./platform/updates')).keepUpToDate(() => !storageTrouble());
}
// Plain http and sandboxed frames have no service worker: there, play goes on online.
if (import.meta.env.PROD) workOffline().catch(() => undefined);
