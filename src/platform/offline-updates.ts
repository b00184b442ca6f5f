import { Workbox } from 'workbox-window';
import { PLAYING_LOCK } from './in-play';
import { changeOfflineStatus, offlineStatus } from './offline-status';

const CHECK_EVERY_MS = 60 * 60 * 1000;
/**
 * Time for a game that has just ended to be saved, and for a press to fetch its sound:
 * in Chromium, a request made during the handover wakes the old worker, which then stays until it is idle.
 */
const SETTLE_MS = 1000;

/** "rain" in `#/rain/roots`, and "" for the menu. */
function routeOf(address: string): string {
  return /#\/?([^/]*)/.exec(address)?.[1] ?? '';
}

/** Runs `action` as soon as no tab has a game in play. */
async function betweenGames(action: () => void): Promise<void> {
  async function settleAndAct(): Promise<void> {
    changeOfflineStatus({ progress: 'updating' });
    await new Promise((settled) => setTimeout(settled, SETTLE_MS));
    action();
  }
  if (!navigator.locks) return settleAndAct();
  const isHeld = await navigator.locks.request(PLAYING_LOCK, { ifAvailable: true }, (lock) => !lock);
  if (isHeld) changeOfflineStatus({ progress: 'held' });
  await navigator.locks.request(PLAYING_LOCK, settleAndAct);
}

/**
 * A tab that a new version has overtaken plays on, from files that the worker keeps for it.
 * It reloads only where nothing can be lost: on its way to another screen, or when asked on the menu.
 */
function catchUp(mayReload: () => boolean): void {
  const reload = (): void => location.reload();
  const wasAsked = Boolean(offlineStatus.progress);
  changeOfflineStatus({ update: reload, progress: undefined });
  if (wasAsked && !routeOf(location.href) && mayReload()) reload();
  addEventListener('hashchange', ({ oldURL, newURL }) => {
    if (routeOf(oldURL) !== routeOf(newURL) && mayReload()) reload();
  });
}

/** Registers the service worker, and offers each new version once the whole of it has arrived. */
export async function keepUpToDate(mayReload: () => boolean): Promise<void> {
  const { serviceWorker } = navigator;
  const workbox = new Workbox('sw.js');
  let hadWorker = Boolean(serviceWorker.controller);
  serviceWorker.addEventListener('controllerchange', () => {
    if (hadWorker) catchUp(mayReload);
    hadWorker = true;
  });
  void serviceWorker.ready.then(() => changeOfflineStatus({ isReady: true }));

  function update(): void {
    if (offlineStatus.progress) return;
    void betweenGames(() => workbox.messageSkipWaiting());
  }
  const registration = await workbox.register();
  // Workbox's own `waiting` event falls silent after one download, even a download that broke off.
  function offerWhenWaiting(): void {
    registration?.installing?.addEventListener('statechange', offerWhenWaiting);
    if (!registration?.waiting || !registration.active) return;
    hadWorker = true;
    changeOfflineStatus({ update });
  }
  registration?.addEventListener('updatefound', offerWhenWaiting);
  offerWhenWaiting();

  // An installed app can stay open for weeks, and a browser looks for news only when a page loads.
  function check(): void {
    if (!document.hidden) workbox.update().catch(() => undefined);
  }
  addEventListener('online', check);
  document.addEventListener('visibilitychange', check);
  setInterval(check, CHECK_EVERY_MS);
}
