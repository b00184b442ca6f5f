import { changeOfflineStatus } from './offline-status';

type InstallOffer = Event & { prompt(): Promise<unknown> };

export function watchInstallOffer(): void {
  const withdraw = (): void => changeOfflineStatus({ install: undefined });
  addEventListener('beforeinstallprompt', (offer) => {
    // Left alone, the browser's own banner could slide over a game.
    offer.preventDefault();
    changeOfflineStatus({
      install() {
        // An offer can be shown only once.
        withdraw();
        (offer as InstallOffer).prompt().catch(withdraw);
      },
    });
  });
  addEventListener('appinstalled', withdraw);
}

/** iOS makes no offer, so there the steps are spelled out. An iPad calls itself a Mac, but has a touch screen. */
export function installsByHand(): boolean {
  const { userAgent, maxTouchPoints, standalone } = navigator as Navigator & { standalone?: boolean };
  return (
    !standalone && (/iPhone|iPad/.test(userAgent) || (/Macintosh/.test(userAgent) && maxTouchPoints > 1))
  );
}
