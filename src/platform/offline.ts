import { watchInstallOffer } from './install';

/** On a slow line, the screen that was asked for comes before the download of everything else. */
const HEAD_START_MS = 1500;

/** `mayReload` says no while a reload would lose something, such as scores that are only in memory. */
export function startOffline(mayReload = (): boolean => true): void {
  watchInstallOffer();
  async function register(): Promise<void> {
    if (!navigator.serviceWorker.controller) await new Promise((go) => setTimeout(go, HEAD_START_MS));
    await (await import('./offline-updates')).keepUpToDate(mayReload);
  }
  // Plain http and sandboxed frames have no service worker: there, play goes on online.
  if (import.meta.env.PROD) register().catch(() => undefined);
}
