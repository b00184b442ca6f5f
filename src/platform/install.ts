import { signal } from '@preact/signals';

type InstallOffer = Event & { prompt(): Promise<unknown> };

/** Present while the browser offers to install the app. */
export const install = signal<(() => void) | undefined>(undefined);

export function watchInstallOffer(): void {
  const withdraw = (): void => void (install.value = undefined);
  addEventListener('beforeinstallprompt', (offer) => {
    // Left alone, the browser's own banner could slide over a game.
    offer.preventDefault();
    install.value = () => {
      // An offer can be shown only once.
      withdraw();
      (offer as InstallOffer).prompt().catch(withdraw);
    };
  });
  addEventListener('appinstalled', withdraw);
}

/** An iPad calls itself a Mac, but has a touch screen. */
export function isIos(): boolean {
  const { userAgent, maxTouchPoints } = navigator;
  return /iPhone|iPad/.test(userAgent) || (/Macintosh/.test(userAgent) && maxTouchPoints > 1);
}

/** Opened from an iPad's or iPhone's Home Screen. */
export function isHomeScreenApp(): boolean {
  return isIos() && Boolean((navigator as Navigator & { standalone?: boolean }).standalone);
}
