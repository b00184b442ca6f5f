import { Workbox } from 'workbox-window';
import { isOfflineReady, PLAYING_LOCK, takeUpdate, updateProgress } from './offline';

const CHECK_EVERY_MS = 60 * 60 * 1000;
const NUDGE_EVERY_MS = 2000;
/** Time for a game that has just ended to be saved. */
const SETTLE_MS = 1000;

/** "rain" in `#/rain/roots`, and "" for the menu. */
function routeOf(address: string): string {
  return /#\/?([^/]*)/.exec(address)?.[1] ?? '';
}

/** Runs `action` as soon as no tab has a game in play. */
async function betweenGames(action: () => void): Promise<void> {
  async function settleAndAct(): Promise<void> {
    updateProgress.value = 'updating';
    await new Promise((settled) => setTimeout(settled, SETTLE_MS));
    action();
  }
  if (!navigator.locks) return settleAndAct();
  const isHeld = await navigator.locks.request(PLAYING_LOCK, { ifAvailable: true }, (lock) => !lock);
  if (isHeld) updateProgress.value = 'held';
  await navigator.locks.request(PLAYING_LOCK, settleAndAct);
}

/**
 * Chromium asks the old worker to stop only once. A request in that moment wakes it, and the handover then waits
 * half a minute for it to go idle. Any navigation makes Chromium ask again, even a hidden frame's.
 */
function nudgeUntilHandover(): void {
  const frame = Object.assign(document.createElement('iframe'), { hidden: true });
  const timer = setInterval(() => {
    frame.remove();
    frame.src = 'icons/icon-192.png';
    // Put in afresh, it adds nothing to the history of the Back button.
    document.body.append(frame);
  }, NUDGE_EVERY_MS);
  navigator.serviceWorker.addEventListener('controllerchange', () => {
    clearInterval(timer);
    frame.remove();
  });
}

/**
 * A tab that a new version has overtaken plays on, from files that the worker keeps for it.
 * It reloads only where nothing can be lost: on its way to another screen, or when asked on the menu.
 */
function catchUp(mayReload: () => boolean): void {
  const reload = (): void => location.reload();
  const wasAsked = Boolean(updateProgress.value);
  takeUpdate.value = reload;
  updateProgress.value = undefined;
  if (wasAsked && !routeOf(location.href) && mayReload()) reload();
  addEventListener('hashchange', ({ oldURL, newURL }) => {
    if (routeOf(oldURL) !== routeOf(newURL) && mayReload()) reload();
  });
}

/**
 * Registers the service worker, and offers each new version once the whole of it has arrived.
 * `mayReload` says no while a reload would lose something, such as scores that are only in memory.
 */
export async function keepUpToDate(mayReload: () => boolean): Promise<void> {
  const { serviceWorker } = navigator;
  const workbox = new Workbox('sw.js');
  let hadWorker = Boolean(serviceWorker.controller);
  serviceWorker.addEventListener('controllerchange', () => {
    if (hadWorker) catchUp(mayReload);
    hadWorker = true;
  });
  void serviceWorker.ready.then(() => (isOfflineReady.value = true));

  function update(): void {
    if (updateProgress.value) return;
    void betweenGames(() => {
      workbox.messageSkipWaiting();
      nudgeUntilHandover();
    });
  }
  let registration: ServiceWorkerRegistration | undefined;
  // Workbox's own `waiting` event falls silent after one download, even a download that broke off.
  function offerWhenWaiting(): void {
    registration?.installing?.addEventListener('statechange', offerWhenWaiting);
    if (!registration?.waiting || !registration.active) return;
    hadWorker = true;
    takeUpdate.value = update;
  }
  async function register(): Promise<void> {
    registration = await workbox.register();
    registration?.addEventListener('updatefound', offerWhenWaiting);
    offerWhenWaiting();
  }

  // An installed app can stay open for weeks, and a browser looks for news only when a page loads.
  function check(): void {
    if (document.hidden) return;
    // A first download that fails leaves nothing to update.
    (registration?.active ? workbox.update() : register()).catch(() => undefined);
  }
  addEventListener('online', check);
  document.addEventListener('visibilitychange', check);
  setInterval(check, CHECK_EVERY_MS);
  await register();
}
